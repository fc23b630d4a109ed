"""Goes over a finished game row by row, with the solver's opinion of each."""

from chave.state.match import PLAYERS, DuelMatch
from chave.texts import counted, say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets.board import Board
from chave.widgets.review_card import ReviewCard
from hardware.keys import SELECT, SIDEWAYS, VERTICAL, A, B
from rules import solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import Match
    from chave.ui.context import Context
    from chave.ui.routes import Route

_PEGS = "①②③④⑤⑥⑦⑧⑨⑩"  # Beside the solver, there is no room for the code of texts.names.


class Review(Screen):
    patient = True
    asked = 0  # It is the row whose pick is being sought.

    def __init__(self, context: "Context", match: "Match", player: int) -> None:
        super().__init__(context)
        self.match, self.player, self.row = match, player, 0
        game = self.game = match.side(player)
        self.left: list[int] = []  # It has the codes left before each row, and after the last.
        self.picks: dict[int, tuple[int, ...]] = {}
        board = self.board = Board(self.canvas, game.variant, len(game.history))
        board.history = game.history
        board.uncover(game.secret)
        title = "review_row.title"
        if isinstance(match, DuelMatch):
            title = "duel_board." + PLAYERS[player]
            if match.opponent:
                title = "statistics.computer" if player else "duel_board.you"
        board.title(say(title))
        keys = say("review_row.sides" if isinstance(match, DuelMatch) else "review_row.keys")
        self.card = ReviewCard(self.canvas, board, keys)
        self._show()

    def on_key(self, key: str) -> "Route | None":
        if key in (A, B, SELECT):
            return routes.resume(self.match)
        if key in SIDEWAYS and isinstance(self.match, DuelMatch):
            return routes.review(self.match, 1 - self.player)
        if key in VERTICAL:
            self.row = (self.row - VERTICAL[key]) % len(self.game.history)
            self._show()
        return None

    def busy(self) -> bool:
        return len(self.left) <= len(self.game.history) or self.row not in self.picks

    def on_done(self, result: "int | tuple[int, ...] | None") -> None:
        if isinstance(result, int):
            self.left.append(result)
        else:
            self.picks[self.asked] = result or ()
        self._show()
        self.on_idle()

    def on_idle(self) -> None:
        """The counts come first, and then the solver's pick for whichever row is chosen."""
        variant, history = self.game.variant, self.game.history
        if len(self.left) <= len(history):
            self.job = solver.count(variant, history[: len(self.left)])
        elif self.row not in self.picks:
            self.job, self.asked = solver.hint(variant, history[: self.row]), self.row

    def _show(self) -> None:
        variant, history, row = self.game.variant, self.game.history, self.row
        self.needs_refresh = True
        before, after = (self.left[row : row + 2] + ["…", "…"])[:2]
        fits = variant.could_be(history[row][0], history[:row])
        lines = [self._summary(), say("review_row.codes", row + 1, before, after)]
        lines.append(say("review_row.fits" if fits else "review_row.cannot"))
        pick = "".join([_PEGS[peg - 1] for peg in self.picks.get(row, ())])
        lines.append(say("review_row.pick", pick or "…"))
        self.card.show(row, lines, self.left)

    def _summary(self) -> str:
        """A win was luck if more than one code was left when its row was played."""
        left = self.left
        if len(left) <= len(self.game.history):
            return "…"
        won = self.game.outcome == "won"
        if won and left[-2] > 1:
            return say("review_row.lucky", left[-2])
        if 1 in left:
            return say("review_row.deduced" if won else "review_row.certain", left.index(1))
        return counted("review_row.uncertain", left[-1])
