"""Choosing a riddle by its level and number."""

from chave.context import Context
from chave.draw.dials import Dials, level_and_digits, turned
from chave.learn import starts
from chave.routes import Route
from chave.screen import Screen
from chave.state import progress
from chave.texts import names, say, say_item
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
            return starts.riddle(self, self.level, self.number)
        if key == A:
            self.card.warn(say("riddle_page.range", riddles.LAST))
        elif key in VERTICAL and self.dials.chosen:
            self.number = turned(self.number, _DIGITS - self.dials.chosen, VERTICAL[key])
        elif key in VERTICAL:
            self._turn_to(self.level + VERTICAL[key])
        self.dials.move(key)
        self._show()
        return Route("menu") if key == B else None

    def _turn_to(self, level: int) -> None:
        self.level = level % len(riddles.LEVELS)
        self.number = progress.next_unsolved(self.session, self.level)
        self.solved = riddles.LAST - len(progress.unsolved(self.session, self.level))

    def _show(self) -> None:
        grade = ""
        if self.number:
            grade = say_item("riddle_page.grades", riddles.grade(self.number) - 1)
            if progress.is_solved(self.session, self.level, self.number):
                grade += " ✓"
        title = names.full_title(VARIANTS[riddles.LEVELS[self.level]])
        about = grade + "\n" + say("riddle_page.about", self.solved, riddles.LAST)
        self.dials.show([title] + list(str(10**_DIGITS + self.number)[1:]), about)
