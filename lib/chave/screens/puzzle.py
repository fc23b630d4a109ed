"""Starting a level from a number, which gives the same secret on every board."""

from chave.texts import names, say
from chave.ui import routes, starts
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.dials import Dials
from chave.widgets.theme import GREY, WHITE
from hardware.keys import SELECT, VERTICAL, A, B
from rules.variants import LAST_PUZZLE, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route

_DIGITS = 5


class Puzzle(Screen):
    def __init__(self, context: "Context") -> None:
        super().__init__(context)
        self.levels = LEVELS + (self.session.custom,)
        self.level = self.session.cursors.get("puzzle", 0)
        self.number = self.session.cursors.get("number", 1)
        self.canvas.heading(say("puzzle_number.title"))
        self.dials = Dials(self.canvas, layout.PUZZLE_DIALS)
        self.sizes = self.canvas.centred(layout.PUZZLE_WORDS, WHITE)
        self.canvas.centred(
            layout.line(layout.PUZZLE_WORDS, 1, layout.TILE), WHITE, say("puzzle_number.about")
        )
        self.canvas.centred(layout.ABOVE_FOOTER, GREY, say("puzzle_number.turn"))
        self.canvas.footer(say("puzzle_number.keys"))
        self.show()

    def on_key(self, key: str) -> "Route | None":
        if key == B:
            return routes.menu()
        if key == A and self.number:
            return starts.after_asking(self, self.start)
        if key == A:
            self.warn(say("puzzle_number.zero"))
        elif key == SELECT:
            self.number = 1 + self.context.device.randrange(LAST_PUZZLE)
        elif key in VERTICAL:
            self.turn(VERTICAL[key])
        self.dials.move(key)
        self.show()
        return None

    def turn(self, step: int) -> None:
        if not self.dials.chosen:
            self.level = (self.level + step) % len(self.levels)
            return
        scale = 10 ** (_DIGITS - self.dials.chosen)
        digit = self.number // scale % 10
        self.number += ((digit + step) % 10 - digit) * scale

    def start(self) -> "Route | None":
        self.session.cursors["puzzle"], self.session.cursors["number"] = self.level, self.number
        return starts.solo(self.context, self.levels[self.level], self.number)

    def show(self) -> None:
        variant = self.levels[self.level]
        self.canvas.sprites.paint(variant.palette)  # Ready for the board.
        self.dials.show([names.full_title(variant)] + list(str(10**_DIGITS + self.number)[1:]))
        self.sizes.show(names.sizes(variant))
