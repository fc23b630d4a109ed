"""A page of figures for each solo level, and one for each opponent at Logik."""

from chave.context import Context
from chave.draw.charts import draw_wins
from chave.draw.layout import BODY, Box, line
from chave.draw.text import CENTRE, RIGHT
from chave.draw.theme import BRONZE, DARK, GREEN, TRAY
from chave.routes import Route
from chave.screen import Screen
from chave.state.scores import OPPONENTS
from chave.texts import counted, names, say
from hardware.keys import SELECT, SIDEWAYS, START, B
from rules.variants import LEVELS

_PAGES = len(LEVELS) + len(OPPONENTS)


class Statistics(Screen):
    def __init__(self, context: Context, page: int) -> None:
        super().__init__(context)
        self._page = page
        if page < len(LEVELS):
            self._draw_level()
        else:
            self._draw_duels(page - len(LEVELS))

    def on_key(self, key: str) -> Route | None:
        if key in SIDEWAYS:
            return Route("statistics", (self._page + SIDEWAYS[key]) % _PAGES)
        if key in (B, SELECT):
            return Route("best_results", min(self._page, len(LEVELS) - 1))
        if key == START:
            self.card.ask(say("statistics.sure"), self._erase)
        return None

    def _erase(self) -> Route:
        scores = self.session.scores
        if self._page < len(LEVELS):
            scores.erase_statistics(LEVELS[self._page])
        else:
            scores.erase_duels(self._page - len(LEVELS))
        return Route("statistics", self._page)

    def _draw_level(self) -> None:
        canvas, level = self.canvas, self.session.scores.of(LEVELS[self._page])
        canvas.page(f"◀ {names.full_title(level.variant)} ▶", say("statistics.keys"))
        won = sum(level.wins)
        games, wins = counted("statistics.games", level.played), counted("statistics.wins", won)
        lines = (
            say("statistics.played", games, wins, _percent(won, level.played)),
            say("statistics.streak", level.streak, level.best_streak),
            say("statistics.chart"),
        )
        for number, words in enumerate(lines):
            canvas.write(line(BODY, number), BRONZE if number > 1 else DARK, words, CENTRE)
        for rows in range(1, 1 + len(level.wins)):
            draw_wins(canvas, Box(6, 54, 148, 57), level.wins, rows)

    def _draw_duels(self, opponent: int) -> None:
        canvas, counts = self.canvas, self.session.scores.duels[opponent]
        name = f"opponent.{OPPONENTS[opponent]}"
        canvas.page(say("statistics.duel", say(name)), say("statistics.keys"))
        sides = ("duel_board.you", name) if opponent else ("duel_board.white", "duel_board.black")
        for number, side in enumerate(sides + ("statistics.draws",)):
            box = Box(BODY.x, BODY.y + 4 + 29 * number, BODY.width, 11)
            percent = _percent(counts[number], sum(counts))
            canvas.write(box, DARK, say(side))
            canvas.write(box, BRONZE, say("statistics.share", counts[number], percent), RIGHT)
            canvas.box(Box(box.x, box.y + 13, box.width, 7), TRAY)
            if percent:
                canvas.box(Box(box.x, box.y + 13, box.width * percent // 100, 7), GREEN)


def _percent(part: int, whole: int) -> int:
    return (200 * part + whole) // (2 * whole) if whole else 0
