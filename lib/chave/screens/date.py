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


class View(Screen):
    def __init__(self, app: "App", name: str, date: int) -> None:
        super().__init__(app)
        self.name, self.before = name, date
        self.year, self.month, self.day = dates.unpack(date)
        heading(self.display, say("date_editor.title"))
        self.dials = Dials(self, [(22, 54, 22), (48, 54, 56), (108, 54, 30)], 0)
        centred(self.display, say("puzzle_number.turn"), 106, GREY)
        footer(self.display, say("date_editor.keys"))
        self.show()

    def on_key(self, key: str) -> "Route":
        if key == A:
            return "sign", self.name, dates.pack(self.year, self.month, self.day)
        if key == B:
            return "sign", self.name, self.before
        if key in VERTICAL:
            self.turn(VERTICAL[key])
        self.dials.move(key)
        self.show()
        return None

    def turn(self, step: int) -> None:
        if self.dials.chosen == 0:
            self.day = (self.day - 1 + step) % dates.days_in(self.year, self.month) + 1
        elif self.dials.chosen == 1:
            self.month = (self.month - 1 + step) % 12 + 1
        else:
            self.year = max(dates.FIRST_YEAR, min(dates.LAST_YEAR, self.year + step))
        self.day = min(self.day, dates.days_in(self.year, self.month))

    def show(self) -> None:
        month = say("date_editor.months").split("\n")[self.month - 1]
        self.dials.show([str(self.day), month, str(self.year)])
