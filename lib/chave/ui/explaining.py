"""Steps of deduction on a card, under the rows that they rest on and beside the notes."""

from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets.board import Board
from chave.widgets.notes import NotesCorner
from chave.widgets.stage import draw_bar, draw_card
from chave.widgets.theme import WHITE
from hardware.keys import A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from chave.state.match import Match, Noted
    from chave.state.reasons import Reason
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Explaining(Screen):
    holds: tuple[str, ...] = (A,)
    patient = True

    def __init__(self, context: "Context", match: "Match", reasons: "list[Reason]") -> None:
        super().__init__(context)
        self.match, self.reasons, self.game = match, reasons, match.side(0)
        self.board = Board(self.canvas, self.game.variant, max(1, len(self.game.history)))
        self.grid = NotesCorner(self.canvas, self.game.variant, self.board)
        self.card = self.canvas.layer()

    def reason_on(self, task: str) -> "Route":
        """The board stays in view while more steps are found. The search needs the card's room."""
        self.card.erase_card()
        return routes.reasoning(self.match, task)

    def show(
        self,
        words: str,
        keys: str,
        notes: "Noted | None",
        reason: "Reason",
        pegs: "Sequence[tuple[int, int]]",
    ) -> None:
        """Lights the reason's rows, and rings these of their pegs."""
        board = self.board
        self.card.erase_card()
        board.floor = draw_card(self.card, words, keys)
        self.hold_bar = draw_bar(self.card)
        board.history, board.total = self.game.history[: reason.played], reason.played
        board.show(reason.rows or (reason.played - 1,))
        board.light(named=reason.rows)
        for row, slot in pegs:
            board.under.box(board.frame(row, slot), WHITE)
        if notes and all([notes[1] >> slot & 1 for slot in range(board.pegs)]):
            board.uncover(self.game.secret)
        self.grid.show(notes)
