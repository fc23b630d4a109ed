"""The end of a solo game or a reverse one."""

from chave.state.match import ReverseMatch, SoloMatch
from chave.state.results import PARS
from chave.texts import counted, say
from chave.ui import routes, starts
from chave.ui.ending import STEP_MS, Ending
from chave.widgets import charts, finale
from hardware.keys import SELECT, START, A, B
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route
    from chave.ui.screen import Animation


class GameOver(Ending):
    def __init__(self, context: "Context", match: "SoloMatch | ReverseMatch") -> None:
        super().__init__(context)
        self.match, game = match, match.game
        self.solo = solo = match if isinstance(match, SoloMatch) else None
        self.signals.show(game.history[-1][1] if game.history else (0, 0))
        keys = "next" if solo and solo.puzzle else "again"
        if solo and solo.place is not None:
            keys = "sign"
        keys = say("game_over.keys_" + keys) + ("  " + say("game_over.review")) * bool(game.history)
        self.set_scene(game.variant, game.outcome == ("won" if solo else "lost"), keys)
        self.play(match, self._solo_ends(solo) if solo else self._reverse_ends())

    def on_key(self, key: str) -> "Route | None":
        solo, game = self.solo, self.match.game
        if key == SELECT and game.history:
            return routes.review(self.match)
        if solo and solo.place is not None:
            if key == B:  # Declining leaves the result in the table, without a name.
                solo.place = None
                return routes.game_over(solo)
            return routes.sign(solo) if key == A else None
        if key == A:
            return starts.again(self.context, self.match)
        if key == START and solo and game.variant in LEVELS:
            return routes.best_results(LEVELS.index(game.variant))
        return routes.menu() if key == B else None

    def _reverse_ends(self) -> "Animation":
        game = self.match.game
        lines = counted(f"game_over.computer_{game.outcome}", len(game.history)).split("\n")
        return self.verdict(game.secret, lines[0], 0, lines[1:])

    def _solo_ends(self, match: SoloMatch) -> "Animation":
        game, rows = match.game, len(match.game.history)
        level = self.session.scores.of(game.variant) if game.variant in LEVELS else None
        lines = say(f"game_over.{game.outcome}").split("\n")
        if self.won:
            par = say("game_over.par", PARS[game.variant.id]) if level else ""
            lines.append(counted("game_rule.rows", rows) + par)
        if self.won and level:
            lines.append(say("game_over.streak", level.streak))
        if match.place is not None:
            lines.append(say("game_over.places", item=match.place))
        elif match.puzzle:
            lines.append(say("game_over.puzzle", match.puzzle))
        elif match.assisted and self.won:
            lines.append(say("game_over.assisted"))
        elif rows and not self.won:
            lines.append(say("game_over.look_back"))
        verdict = self.verdict(game.secret, lines[0], match.stars, lines[1:])
        return self._then_chart(verdict, level.wins) if self.won and level else verdict

    def _then_chart(self, verdict: "Animation", wins: list[int]) -> "Animation":
        yield from verdict
        for rows in range(1, 1 + len(wins)):
            yield STEP_MS // len(wins)
            latest = rows == len(self.match.side(0).history)
            charts.draw_wins(self.canvas, finale.CHART, wins, rows, latest)
        return None
