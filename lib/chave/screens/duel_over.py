"""The end of a duel, with both secrets uncovered."""

from chave.texts import say
from chave.ui import routes, starts
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.panel import DuelBoard
from chave.widgets.sprites import GREEN_FLAG, RED_FLAG
from chave.widgets.theme import GOLD
from hardware.keys import SELECT, VERTICAL, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import DuelMatch
    from chave.ui.context import Context
    from chave.ui.routes import Route


class DuelOver(Screen):
    def __init__(self, context: "Context", match: "DuelMatch") -> None:
        super().__init__(context)
        self._match, canvas, (white, black) = match, self.canvas, match.game.games
        # It is seen from White's side. The letters between the halves say whose guesses are whose.
        board = self._board = DuelBoard(canvas, white.variant, black.history)
        board.show(white.history, len(white.history) - 1)
        board.unlight()
        for half, game, name in ((board.other, black, "black"), (board, white, "white")):
            won = game.outcome == "won" or match.game.outcome == name
            half.reveal(game.secret, GREEN_FLAG if won else RED_FLAG)
        for line, name in enumerate(("duel_over.left", "duel_over.right")):
            canvas.centred(
                layout.line(layout.DUEL_SIDES, line, layout.CHECK_PITCH), GOLD, say(name)
            )
        canvas.centred(layout.DUEL_STATUS, GOLD, say(f"duel_over.{self._outcome()}"))
        canvas.footer(say("duel_over.keys"))

    def on_key(self, key: str) -> "Route | None":
        if key in VERTICAL:
            self._board.scroll(-VERTICAL[key])
        elif key == SELECT and not self._board.history:
            self.warn(say("refusals.no_rows"))
        elif key == SELECT:
            return routes.review(self._match)
        elif key == A:
            return starts.choose_secrets(self._match.opponent)
        return routes.menu() if key == B else None

    def _outcome(self) -> str | None:
        duel = self._match.game
        if duel.outcome == "draw":
            return "found" if duel.games[0].outcome == "won" else "rows"
        if self._match.opponent:
            return "you" if duel.outcome == "white" else "computer"
        return duel.outcome
