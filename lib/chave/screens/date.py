"""Setting the date that goes with a signature."""

from chave import dates
from chave.screen import Screen
from chave.texts import say
from chave.theme import GREY
from chave.widgets.dials import Dials
from chave.widgets.words import centred, footer, heading
from hardware.keys import VERTICAL, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class Date(Screen):
    def __init__(self, app: "App", name: str, date: int) -> None:
        super().__init__(app)
        self._name, self._before = name, date
        self._year, self._month, self._day = dates.unpack(date)
        heading(self.display, say("date.title"))
        self._dials = Dials(self, [(22, 54, 22), (48, 54, 56), (108, 54, 30)], 0)
        centred(self.display, say("puzzle.turn"), 106, GREY)
        footer(self.display, say("date.keys"))
        self._show()

    def on_key(self, key: str) -> "Route":
        if key == A:
            return "sign", self._name, dates.pack(self._year, self._month, self._day)
        if key == B:
            return "sign", self._name, self._before
        if key in VERTICAL:
            self._turn(VERTICAL[key])
        self._dials.move(key)
        self._show()
        return None

    def _turn(self, step: int) -> None:
        if self._dials.chosen == 0:
            self._day = (self._day - 1 + step) % dates.days_in(self._year, self._month) + 1
        elif self._dials.chosen == 1:
            self._month = (self._month - 1 + step) % 12 + 1
        else:
            self._year = max(dates.FIRST_YEAR, min(dates.LAST_YEAR, self._year + step))
        self._day = min(self._day, dates.days_in(self._year, self._month))

    def _show(self) -> None:
        month = say("date.months").split("\n")[self._month - 1]
        self._dials.show([str(self._day), month, str(self._year)])
