"""A level's table of best results."""

from chave import dates, names
from chave.scores import level_of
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
    from hardware.display import Text

_TOP, _PITCH = 15, 11


class View(Screen):
    def __init__(self, app: "App", index: int = 0, place: int = 0) -> None:
        super().__init__(app)
        display = self.display
        self.index, self.table = index, level_of(self.session, LEVELS[index]).table
        app.signals.show()
        app.sprites.paint(LEVELS[index].palette, self.session.settings)
        heading(display, f"◀ {names.full_title(LEVELS[index])} ▶")
        if self.table:
            self.draw()
            self.lines: list[Text] = []
            self.place = place
        else:
            centred(display, say("best_results.none"), 50, WHITE)
        centred(display, say("best_results.keys"), 106, GREY)
        footer(display, say("best_results.more"))

    def idle(self) -> "Route":
        if self.table and not self.lines:  # The table is up first, and its details follow.
            self.choose(self.place)
        return None

    def on_key(self, key: str) -> "Route":
        table = self.table
        if key in SIDEWAYS:
            return "results", (self.index + SIDEWAYS[key]) % len(LEVELS)
        if key == SELECT:
            return "statistics", self.index
        if key == A:
            from chave import starts

            return starts.after_asking(self, lambda: starts.solo(self.app, LEVELS[self.index]))
        if key == START and table:
            self.note(say("best_results.sure"), flag=True, on_yes=self.erase)
        elif key == START:
            self.warn(say("best_results.nothing"))
        elif key in VERTICAL and table:
            self.choose((self.place - VERTICAL[key]) % len(table))
        return "menu" if key == B else None

    def erase(self) -> "Route":
        level = level_of(self.session, LEVELS[self.index])
        level.table = []
        level.keep(self.session)
        return "results", self.index

    def draw(self) -> None:
        display = self.display
        display.box(0, _TOP, 160, 5 * _PITCH, SLATE)
        self.lit = display.box(0, _TOP, 160, _PITCH, LIT_ROW)
        for place, (rows, _, key, name) in enumerate(self.table):
            y, x = _TOP + place * _PITCH, 27 + 11 * len(key)
            self.app.sprites.sprite(-1, y, NUMBERS + 1 + place)
            display.text(9, y, 12, GOLD, display.RIGHT).show(str(rows))
            self.app.sprites.row(24, y, key)
            display.text(x, y, 159 - x, WHITE).show(self.fitting(name or b"-", 159 - x))

    def fitting(self, letters: bytes, width: int) -> str:
        name = "".join(map(chr, letters[: width // 2]))
        kept = self.display.font.letters_that_fit(
            name, width - 6
        )  # No letter is wider than the dots.
        return name if kept + 1 >= len(letters) else name[:kept] + "…"

    def choose(self, place: int) -> None:
        if not self.lines:
            parts = (72, GOLD), (83, WHITE), (93, WHITE)
            self.lines = [self.display.text(2, y, 156, colour) for y, colour in parts]
        self.place, self.changed = place, True
        self.lit.y = _TOP + place * _PITCH
        rows, date, _, name = self.table[place]
        text = say("date_editor.format", *dates.unpack(date))
        self.lines[0].show(counted("game_rule.rows", rows) + ", " + text)
        text = "".join(map(chr, name)) or say("best_results.unsigned")
        first, last = two_lines(self.display, text, 156)
        self.lines[1].show(first)
        self.lines[2].show(last)
