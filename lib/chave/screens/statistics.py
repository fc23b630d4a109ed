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

_FLOOR, _TALLEST = 94, 42


class Statistics(Screen):
    def __init__(self, app: "App", page: int) -> None:
        super().__init__(app)
        self._page = page
        if page < len(LEVELS):
            self._show_level()
        else:
            self._show_duels(page - len(LEVELS))
        footer(self.display, say("statistics.keys"))

    def on_key(self, key: str) -> "Route":
        if key in SIDEWAYS:
            return "statistics", (self._page + SIDEWAYS[key]) % (len(LEVELS) + len(OPPONENTS))
        if key == START:
            self.note(say("statistics.sure"), flag=True, on_yes=self._erase)
        return ("results", min(self._page, len(LEVELS) - 1)) if key in (B, SELECT) else None

    def _erase(self) -> "Route":
        if self._page < len(LEVELS):
            level = level_of(self.session, LEVELS[self._page])
            level.clear_statistics()
            level.keep(self.session)
        else:
            first = 3 * (self._page - len(LEVELS))
            self.session.duels[first : first + 3] = [0, 0, 0]
            self.session.due = True
        return "statistics", self._page

    def _show_level(self) -> None:
        display, level = self.display, level_of(self.session, LEVELS[self._page])
        heading(display, f"◀ {names.full_title(level.variant)} ▶")
        won = sum(level.wins)
        centred(
            display,
            say("statistics.played", level.played, won, _percent(won, level.played)),
            16,
            WHITE,
        )
        centred(display, say("statistics.streak", level.streak, level.best_streak), 27, WHITE)
        centred(display, say("statistics.chart"), 105, GREY)
        pitch = 156 // len(level.wins)
        left = (160 - pitch * len(level.wins)) // 2
        display.box(left, _FLOOR, pitch * len(level.wins), 1, SHADE)
        for index, wins in enumerate(level.wins):
            x = left + index * pitch
            self.app.sprites.sprite(x + pitch // 2 - 5, _FLOOR, NUMBERS + 1 + index)
            if wins:
                height = max(1, wins * _TALLEST // max(level.wins))
                display.box(x + 2, _FLOOR - height, pitch - 3, height, GOLD)
                if display.font.width(str(wins)) < pitch:
                    display.text(x, _FLOOR - height - 11, pitch, WHITE, display.CENTRE).show(
                        str(wins)
                    )

    def _show_duels(self, opponent: int) -> None:
        display, tally = self.display, self.session.duels[3 * opponent : 3 * opponent + 3]
        heading(display, f"◀ {say('game.logik')} · {say('opponent.' + OPPONENTS[opponent])} ▶")
        sides = ("duel.you", "statistics.computer") if opponent else ("duel.white", "duel.black")
        for line, words in enumerate(sides + ("statistics.draws",)):
            y, percent = 22 + 29 * line, _percent(tally[line], sum(tally))
            display.text(6, y, 70, WHITE).show(say(words))
            display.text(76, y, 78, GOLD, display.RIGHT).show(f"{tally[line]} · {percent}%")
            display.box(6, y + 13, 148, 7, SHADE)
            if percent:
                display.box(6, y + 13, 148 * percent // 100, 7, GOLD)


def _percent(part: int, whole: int) -> int:
    return (200 * part + whole) // (2 * whole) if whole else 0
