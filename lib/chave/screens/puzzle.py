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


class Puzzle(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._levels = LEVELS + (self.session.custom,)
        self._level = self.session.places.get("puzzle", 0)
        self._number = self.session.places.get("number", 1)
        heading(self.display, say("puzzle.title"))
        fields = [(14, 25, 132)] + [(41 + 16 * digit, 53, 14) for digit in range(_DIGITS)]
        self._dials = Dials(self, fields, 0)
        self._sizes = centred(self.display, "", 76, WHITE)
        centred(self.display, say("puzzle.about"), 87, WHITE)
        centred(self.display, say("puzzle.turn"), 106, GREY)
        footer(self.display, say("puzzle.keys"))
        self._show()

    def on_key(self, key: str) -> "Route":
        if key == B:
            return "menu"
        if key == A and self._number:
            return starts.after_asking(self, self._start)
        if key == A:
            self.warn(say("puzzle.zero"))
        elif key == SELECT:
            self._number = 1 + self.app.device.randrange(LAST_PUZZLE)
        elif key in VERTICAL:
            self._turn(VERTICAL[key])
        self._dials.move(key)
        self._show()
        return None

    def _turn(self, step: int) -> None:
        if not self._dials.chosen:
            self._level = (self._level + step) % len(self._levels)
            return
        unit = 10 ** (_DIGITS - self._dials.chosen)
        digit = self._number // unit % 10
        self._number += ((digit + step) % 10 - digit) * unit

    def _start(self) -> "Route":
        self.session.places["puzzle"], self.session.places["number"] = self._level, self._number
        return starts.solo(self.app, self._levels[self._level], self._number)

    def _show(self) -> None:
        variant = self._levels[self._level]
        self._dials.show([names.full_title(variant)] + list(f"{self._number:05}"))
        self._sizes.show(names.sizes(variant))
