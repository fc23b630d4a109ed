"""Starting a level from a number, which gives the same secret on every board."""

from chave import names, starts
from chave.screen import Screen
from chave.texts import say
from chave.theme import GREY, WHITE
from chave.widgets.dials import Dials
from chave.widgets.words import centred, footer, heading
from hardware.keys import SELECT, VERTICAL, A, B
from rules.variants import LAST_PUZZLE, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route

_DIGITS = 5


class View(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.levels = LEVELS + (self.session.custom,)
        self.level = self.session.places.get("puzzle", 0)
        self.number = self.session.places.get("number", 1)
        heading(self.display, say("puzzle_number.title"))
        fields = [(14, 25, 132)] + [(41 + 16 * digit, 53, 14) for digit in range(_DIGITS)]
        self.dials = Dials(self, fields, 0)
        self.sizes = centred(self.display, "", 76, WHITE)
        centred(self.display, say("puzzle_number.about"), 87, WHITE)
        centred(self.display, say("puzzle_number.turn"), 106, GREY)
        footer(self.display, say("puzzle_number.keys"))
        self.show()

    def on_key(self, key: str) -> "Route":
        if key == B:
            return "menu"
        if key == A and self.number:
            return starts.after_asking(self, self.start)
        if key == A:
            self.warn(say("puzzle_number.zero"))
        elif key == SELECT:
            self.number = 1 + self.app.device.randrange(LAST_PUZZLE)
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

    def start(self) -> "Route":
        self.session.places["puzzle"], self.session.places["number"] = self.level, self.number
        return starts.solo(self.app, self.levels[self.level], self.number)

    def show(self) -> None:
        variant = self.levels[self.level]
        self.app.sprites.paint(variant.palette, self.session.settings)  # Ready for the board.
        self.dials.show([names.full_title(variant)] + list(str(10**_DIGITS + self.number)[1:]))
        self.sizes.show(names.sizes(variant))
