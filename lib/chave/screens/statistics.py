"""A page of figures for each solo level, and one for each opponent at Logik."""

from chave import names
from chave.match import OPPONENTS
from chave.scores import level_of
from chave.screen import Screen
from chave.sprites import NUMBERS
from chave.texts import say
from chave.theme import GOLD, GREY, SHADE, WHITE
from chave.widgets.words import centred, footer, heading
from hardware.keys import SELECT, SIDEWAYS, START, B
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route

_BOTTOM, HEIGHT = 94, 42


class View(Screen):
    def __init__(self, app: "App", page: int) -> None:
        super().__init__(app)
        self.page = page
        if page < len(LEVELS):
            self.level()
        else:
            self.duels(page - len(LEVELS))
        footer(self.display, say("statistics.keys"))

    def on_key(self, key: str) -> "Route":
        if key in SIDEWAYS:
            return "statistics", (self.page + SIDEWAYS[key]) % (len(LEVELS) + len(OPPONENTS))
        if key == START:
            self.note(say("statistics.sure"), flag=True, on_yes=self.erase)
        return ("results", min(self.page, len(LEVELS) - 1)) if key in (B, SELECT) else None

    def erase(self) -> "Route":
        if self.page < len(LEVELS):
            level = level_of(self.session, LEVELS[self.page])
            level.clear()
            level.keep(self.session)
        else:
            first = 3 * (self.page - len(LEVELS))
            self.session.duels[first : first + 3] = [0, 0, 0]
            self.session.due = True
        return "statistics", self.page

    def level(self) -> None:
        display, level = self.display, level_of(self.session, LEVELS[self.page])
        heading(display, f"◀ {names.full_title(level.variant)} ▶")
        won = sum(level.wins)
        words = say("statistics.played", level.played, won, _percent(won, level.played))
        centred(display, words, 16, WHITE)
        centred(display, say("statistics.streak", level.streak, level.best), 27, WHITE)
        centred(display, say("statistics.chart"), 105, GREY)
        self.draw(level.wins)

    def draw(self, wins: list[int]) -> None:
        """A bar for each number of rows, under its count where that fits."""
        display, pitch = self.display, 156 // len(wins)
        left = (160 - pitch * len(wins)) // 2
        display.box(left, _BOTTOM, pitch * len(wins), 1, SHADE)
        for index, count in enumerate(wins):
            x = left + index * pitch
            self.app.sprites.sprite(x + pitch // 2 - 5, _BOTTOM, NUMBERS + 1 + index)
            if count:
                top = _BOTTOM - max(1, count * HEIGHT // max(wins))
                display.box(x + 2, top, pitch - 3, _BOTTOM - top, GOLD)
                if display.font.width(str(count)) < pitch:
                    display.text(x, top - 11, pitch, WHITE, display.CENTRE).show(str(count))

    def duels(self, opponent: int) -> None:
        display, counts = self.display, self.session.duels[3 * opponent : 3 * opponent + 3]
        name = say(f"opponent.{OPPONENTS[opponent]}")
        heading(display, say("statistics.duel", name))
        lines = "duel_board.white", "duel_board.black", "statistics.draws"
        if opponent:
            lines = "duel_board.you", "statistics.computer", "statistics.draws"
        for line, words in enumerate(lines):
            y, percent = 22 + 29 * line, _percent(counts[line], sum(counts))
            display.text(6, y, 70, WHITE).show(say(words))
            words = say("statistics.share", counts[line], percent)
            display.text(76, y, 78, GOLD, display.RIGHT).show(words)
            display.box(6, y + 13, 148, 7, SHADE)
            if percent:
                display.box(6, y + 13, 148 * percent // 100, 7, GOLD)


def _percent(part: int, whole: int) -> int:
    return (200 * part + whole) // (2 * whole) if whole else 0
