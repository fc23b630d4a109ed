"""A level's table of best results."""

from chave import dates, names, starts
from chave.scores import PLACES, level_of
from chave.screen import Screen
from chave.sprites import NUMBERS
from chave.texts import counted, say
from chave.theme import GOLD, GREY, LIT_ROW, SLATE, WHITE
from chave.widgets.words import centred, footer, heading, two_lines
from hardware.keys import SELECT, SIDEWAYS, START, VERTICAL, A, B
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route

_TOP, _PITCH = 15, 11


class Results(Screen):
    def __init__(self, app: "App", index: int = 0, place: int = 0) -> None:
        super().__init__(app)
        display = self.display
        self._index, self._level = index, level_of(self.session, LEVELS[index])
        app.signals.show()
        app.sprites.dress(LEVELS[index].palette, self.session.settings)
        heading(display, f"◀ {names.full_title(LEVELS[index])} ▶")
        if self._level.table:
            self._show_table()
            self._details = [
                display.text(2, y, 156, colour)
                for y, colour in ((72, GOLD), (83, WHITE), (93, WHITE))
            ]
            self._choose(place)
        else:
            centred(display, say("results.none"), 50, WHITE)
        centred(display, say("results.keys"), 106, GREY)
        footer(display, say("results.more"))

    def on_key(self, key: str) -> "Route":
        table = self._level.table
        if key in SIDEWAYS:
            return "results", (self._index + SIDEWAYS[key]) % len(LEVELS)
        if key == SELECT:
            return "statistics", self._index
        if key == A:
            return starts.after_asking(self, lambda: starts.solo(self.app, self._level.variant))
        if key == START and table:
            self.note(say("results.sure"), flag=True, on_yes=self._erase)
        elif key == START:
            self.warn(say("results.nothing"))
        elif key in VERTICAL and table:
            self._choose((self._place - VERTICAL[key]) % len(table))
        return "menu" if key == B else None

    def _erase(self) -> "Route":
        self._level.table = []
        self._level.keep(self.session)
        return "results", self._index

    def _show_table(self) -> None:
        display = self.display
        display.box(0, _TOP, 160, PLACES * _PITCH, SLATE)
        self._lit = display.box(0, _TOP, 160, _PITCH, LIT_ROW)
        for place, (rows, _, key, name) in enumerate(self._level.table):
            y, x = _TOP + place * _PITCH, 27 + 11 * len(key)
            self.app.sprites.sprite(-1, y, NUMBERS + 1 + place)
            display.text(9, y, 12, GOLD, display.RIGHT).show(str(rows))
            self.app.sprites.row(24, y, key)
            display.text(x, y, 159 - x, WHITE).show(self._shortened(name or "-", 159 - x))

    def _shortened(self, name: str, width: int) -> str:
        kept = self.display.font.fitting(name, width)
        return (
            name if kept == len(name) else name[: self.display.font.fitting(name, width - 6)] + "…"
        )

    def _choose(self, place: int) -> None:
        self._place = place
        self._lit.y = _TOP + place * _PITCH
        rows, date, _, name = self._level.table[place]
        when = say("date.format", *dates.unpack(date))
        self._details[0].show(f"{counted('rule.rows', rows)} · {when}")
        first, second = two_lines(self.display, name or say("results.unsigned"), 156)
        self._details[1].show(first)
        self._details[2].show(second)
