"""Setting the date that goes with a signature."""

from chave.context import Context
from chave.draw.layout import Box
from chave.menus.dials import Dials
from chave.routes import Route
from chave.screen import Screen
from chave.state import dates
from chave.state.match import SoloMatch
from chave.texts import say, say_item
from hardware.keys import VERTICAL, A, B

_FIELDS = [Box(22, 54, 22, 11), Box(48, 54, 56, 11), Box(108, 54, 30, 11)]


class DateEditor(Screen):
    def __init__(self, context: Context, match: SoloMatch, name: str, date: int) -> None:
        super().__init__(context)
        self.match, self.name, self.before = match, name, date
        self.year, self.month, self.day = dates.unpack(date)
        self.canvas.page(say("date_editor.title"), say("date_editor.keys"))
        self.dials = Dials(self.canvas, _FIELDS)
        self.show()

    def on_key(self, key: str) -> Route | None:
        if key == A:
            return Route("sign", self.match, self.name, dates.pack(self.year, self.month, self.day))
        if key == B:
            return Route("sign", self.match, self.name, self.before)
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
        month = say_item("date_editor.months", self.month - 1)
        self.dials.show([str(self.day), month, str(self.year)], "\n" + say("puzzle_number.turn"))
