"""The end of a solo game or a reverse one."""

from chave.context import Context
from chave.draw.charts import draw_wins
from chave.draw.layout import Box
from chave.play import starts
from chave.play.ending import STEP_MS, Ending
from chave.routes import Route
from chave.screen import Screen
from chave.state import course
from chave.state.match import ReverseMatch, SoloMatch
from chave.state.results import PARS
from chave.texts import counted, say, say_item
from hardware.keys import SELECT, START, A, B
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.tasks import Task

CHART = Box(98, 77, 54, 33)


class GameOver(Screen):
    def __init__(self, context: Context, match: SoloMatch | ReverseMatch) -> None:
        super().__init__(context)
        self.match, game = match, match.game
        self.solo = solo = match if isinstance(match, SoloMatch) else None
        self.signals.show(game.history[-1][1] if game.history else (0, 0))
        keys = "next" if solo and solo.puzzle else "again"
        if solo and solo.place is not None:
            keys = "sign"
        if match.coached and game.outcome == "won":
            course.finish(self.session, course.REAL_GAME)
            keys = "next"
        keys = say("game_over.keys_" + keys)
        if game.history:
            keys += "  " + say("game_over.review")
        self.won, self.ending = game.outcome == ("won" if solo else "lost"), Ending(self, match)
        self.ending.set_scene(self.won, keys)
        self.ending.play(self._solo_ends(solo) if solo else self._reverse_ends())

    def on_key(self, key: str) -> Route | None:
        solo, game = self.solo, self.match.game
        if key == SELECT and game.history:
            return Route("review", self.match)
        if solo and solo.place is not None:
            if key == B:  # Declining leaves the result in the table, without a name.
                solo.place = None
                return Route("game_over", solo)
            return Route("sign", solo) if key == A else None
        if key == A and self.match.coached and self.won:
            return Route("briefing", course.REAL_GAME + 1)
        if key == A:
            return starts.again(self.context, self.match)
        if key == START and solo and game.variant in LEVELS:
            return Route("best_results", LEVELS.index(game.variant))
        return Route("menu") if key == B else None

    def _reverse_ends(self) -> "Task":
        game = self.match.game
        lines = counted(f"game_over.computer_{game.outcome}", len(game.history)).split("\n")
        return self.ending.verdict(lines[0], 0, lines[1:])

    def _solo_ends(self, match: SoloMatch) -> "Task":
        game, rows = match.game, len(match.game.history)
        level = self.session.scores.of(game.variant) if game.variant in LEVELS else None
        lines = say(f"game_over.{game.outcome}").split("\n")
        if self.won:
            par = say("game_over.par", PARS[game.variant.id]) if level else ""
            lines.append(counted("game_rule.rows", rows) + par)
        if self.won and level:
            lines.append(say("game_over.streak", level.streak))
        if match.place is not None:
            lines.append(say_item("game_over.places", match.place))
        elif match.puzzle:
            lines.append(say("game_over.puzzle", match.puzzle))
        elif match.assisted and self.won:
            lines.append(say("game_over.assisted"))
        elif rows and not self.won:
            lines.append(say("game_over.look_back"))
        yield from self.ending.verdict(lines[0], match.stars, lines[1:])
        if self.won and level:
            for bar in range(1, 1 + len(level.wins)):
                yield STEP_MS // len(level.wins)
                draw_wins(self.canvas, CHART, level.wins, bar, latest=bar == rows)
        return None
