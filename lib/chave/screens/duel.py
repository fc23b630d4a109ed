"""One player's view of a duel: their own secret on the left, and their guesses on the right."""

from chave.state.match import PLAYERS
from chave.texts import say
from chave.ui import routes
from chave.ui.guessing import Guessing
from chave.widgets.panel import DuelBoard, DuelPanel
from hardware.keys import START, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import DuelMatch
    from chave.ui.context import Context
    from chave.ui.routes import Route


class DuelScreen(Guessing):
    def __init__(self, context: "Context", match: "DuelMatch", action: str) -> None:
        super().__init__(context, match)
        variant, theirs = self.game.variant, match.side(1 - self.player)
        self._duel = match.game
        self.board = board = DuelBoard(self.canvas, variant, theirs.history)
        board.other.reveal(theirs.secret)
        name = say("duel_board." + ("you" if match.opponent else PLAYERS[self.player]))
        status = say("duel_board.round", name, len(self.game.history) + 1, variant.rows)
        self.panel = DuelPanel(self.canvas, variant, status)
        self._round_over = False
        self.begin(action)

    def on_key(self, key: str) -> "Route | None":
        if self._round_over:
            return routes.resume(self.match, after_break=True) if key in (A, START) else None
        return super().on_key(key)

    def on_sent(self) -> "Route | None":
        duel, history = self._duel, self.game.history
        if duel.waiting:
            self.signals.cue("peg")
            return routes.resume(self.match, after_break=True)
        self.signals.announce(history[-1][1], None if duel.outcome in (None, "draw") else "won")
        if duel.outcome:
            return routes.resume(self.match)
        # Both rows get their marks now. Black reads them here, and White on getting the board back.
        self._round_over, self.holds = True, ()
        self.board.look_at(len(history) - 1, bytes(duel.variant.pegs))
        self.panel.palette.point(0)
        self.panel.info_line.show("")
        self.panel.show_legend("", say("duel_board.pass"), "", "", "")
        return None
