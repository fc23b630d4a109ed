"""Choosing a riddle by its level and number."""

from chave.texts import names, say
from chave.ui import progress, routes
from chave.ui.context import Context
from chave.ui.routes import Route
from chave.ui.screen import Screen
from chave.widgets.dials import Dials, level_and_digits, turned
from hardware.keys import VERTICAL, A, B
from rules import riddles
from rules.variants import VARIANTS

_DIGITS = 2


class Riddles(Screen):
    number: int

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.signals.show()
        self.canvas.page(say("first_menu.riddles"), say("riddle_page.keys"))
        self.dials = Dials(self.canvas, level_and_digits(_DIGITS))
        self._turn_to(self.session.riddle_level)
        self._show()

    def on_key(self, key: str) -> Route | None:
        if key == A and self.number:
            return progress.start(self, self.level, self.number)
        if key == A:
            self.warn(say("riddle_page.range", riddles.LAST))
        elif key in VERTICAL and self.dials.chosen:
            self.number = turned(self.number, _DIGITS - self.dials.chosen, VERTICAL[key])
        elif key in VERTICAL:
            self._turn_to(self.level + VERTICAL[key])
        self.dials.move(key)
        self._show()
        return routes.menu() if key == B else None

    def _turn_to(self, level: int) -> None:
        self.level = level % len(riddles.LEVELS)
        self.number = progress.next_unsolved(self.session, self.level)
        self.solved = riddles.LAST - len(progress.unsolved(self.session, self.level))

    def _show(self) -> None:
        grade = ""
        if self.number:
            grade = say("riddle_page.grades", item=riddles.grade(self.number) - 1)
            grade += " ✓" * progress.is_solved(self.session, self.level, self.number)
        title = names.full_title(VARIANTS[riddles.LEVELS[self.level]])
        about = grade + "\n" + say("riddle_page.about", self.solved, riddles.LAST)
        self.dials.show([title] + list(str(10**_DIGITS + self.number)[1:]), about)
