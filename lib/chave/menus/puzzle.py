"""Starting a level from a number, which gives the same secret on every board."""

from chave.context import Context
from chave.draw.layout import Box
from chave.menus.dials import Dials
from chave.play import starts
from chave.routes import Route
from chave.screen import Screen
from chave.texts import names, say
from hardware.keys import SELECT, VERTICAL, A, B
from rules.variants import LAST_PUZZLE, LEVELS

_DIGITS = 5


class Puzzle(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.levels = LEVELS + (self.session.custom,)
        self.level, self.number = self.session.puzzle_level, self.session.puzzle_number
        self.canvas.page(say("puzzle_number.title"), say("puzzle_number.keys"))
        digits = [Box(81 - 8 * _DIGITS + 16 * digit, 56, 14, 11) for digit in range(_DIGITS)]
        self.dials = Dials(self.canvas, [Box(14, 26, 132, 11)] + digits)
        self.show()

    def on_key(self, key: str) -> Route | None:
        if key == B:
            return Route("menu")
        if key == A and self.number:
            return starts.after_asking(self, self.start)
        if key == A:
            self.card.warn(say("puzzle_number.zero"))
        elif key == SELECT:
            self.number = 1 + self.context.device.randrange(LAST_PUZZLE)
        elif key in VERTICAL:
            self.turn(VERTICAL[key])
        self.dials.move(key)
        self.show()
        return None

    def turn(self, step: int) -> None:
        if self.dials.chosen:
            scale = 10 ** (_DIGITS - self.dials.chosen)
            digit = self.number // scale % 10
            self.number += ((digit + step) % 10 - digit) * scale
        else:
            self.level = (self.level + step) % len(self.levels)

    def start(self) -> Route | None:
        self.session.puzzle_level = self.level
        return starts.solo(self.context, self.levels[self.level], self.number)

    def show(self) -> None:
        variant, digits = self.levels[self.level], list(str(10**_DIGITS + self.number)[1:])
        about = names.sizes(variant), say("puzzle_number.about"), say("puzzle_number.turn")
        self.dials.show([names.full_title(variant)] + digits, "\n".join(about))
