"""A page of figures for each solo level, and one for each opponent at Logik."""

from chave.state.scores import OPPONENTS
from chave.texts import names, say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets.figures import draw_share, draw_wins
from hardware.keys import SELECT, SIDEWAYS, START, B
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Statistics(Screen):
    def __init__(self, context: "Context", page: int) -> None:
        super().__init__(context)
        self._page = page
        if page < len(LEVELS):
            self._draw_level()
        else:
            self._draw_duels(page - len(LEVELS))
        self.canvas.footer(say("statistics.keys"))

    def on_key(self, key: str) -> "Route | None":
        if key in SIDEWAYS:
            return routes.statistics((self._page + SIDEWAYS[key]) % (len(LEVELS) + len(OPPONENTS)))
        if key == START:
            self.ask(say("statistics.sure"), self._erase)
        return routes.best_results(min(self._page, len(LEVELS) - 1)) if key in (B, SELECT) else None

    def _erase(self) -> "Route":
        scores, self.session.save_due = self.session.scores, True
        if self._page < len(LEVELS):
            scores.of(LEVELS[self._page]).clear_statistics()
        else:
            scores.duels[self._page - len(LEVELS)] = [0, 0, 0]
        return routes.statistics(self._page)

    def _draw_level(self) -> None:
        level = self.session.scores.of(LEVELS[self._page])
        self.canvas.heading(f"◀ {names.full_title(level.variant)} ▶")
        won = sum(level.wins)
        played = say("statistics.played", level.played, won, _percent(won, level.played))
        streak = say("statistics.streak", level.streak, level.best_streak)
        draw_wins(self.canvas, played, streak, level.wins)

    def _draw_duels(self, opponent: int) -> None:
        counts = self.session.scores.duels[opponent]
        self.canvas.heading(say("statistics.duel", say(f"opponent.{OPPONENTS[opponent]}")))
        lines = "duel_board.white", "duel_board.black", "statistics.draws"
        if opponent:
            lines = "duel_board.you", "statistics.computer", "statistics.draws"
        for line, count in enumerate(counts):
            draw_share(self.canvas, line, say(lines[line]), count, _percent(count, sum(counts)))


def _percent(part: int, whole: int) -> int:
    return (200 * part + whole) // (2 * whole) if whole else 0
