"""Steps of deduction on a card, under the rows that they rest on and beside the notes."""

from collections import namedtuple

from chave.draw.canvas import Canvas
from chave.draw.notes import NotesCorner
from chave.draw.scene import draw_bar, draw_card
from chave.draw.solo_board import SoloBoard
from chave.draw.theme import WHITE
from chave.screen import Focus
from chave.state.match import Match
from chave.texts.reasons import explain
from rules.deduction.notes import Notes, Step, learn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import History

# `rows` and `pegs` are what the words speak of, and `notes` are as they stand after the step.
# `played` is how many rows had been seen. The last reason of all has no `facts`.
Reason = namedtuple("Reason", "words rows pegs facts notes played")


def in_words(step: Step | None, history: "History", notes: Notes) -> Reason:
    """`notes` are from before the step. Without a step, the words say why there is none."""
    words = explain(step, history, notes)
    if not step:
        return Reason(words, (), (), (), notes, len(history))
    return Reason(words, step.rows, step.pegs, step.facts, learn(notes, step.facts), len(history))


class Explanation(Focus):
    def __init__(self, canvas: Canvas, match: Match, holds: tuple[str, ...] = ()) -> None:
        super().__init__(holds)
        self.game = game = match.side(0)
        self.board = SoloBoard(canvas, game.variant, max(1, len(game.history)))
        self.grid = NotesCorner(canvas, game.variant, self.board)
        self.card = canvas.layer()

    def show(self, reason: Reason, keys: str) -> None:
        """Lights the reason's rows, and rings its pegs."""
        board, notes = self.board, reason.notes
        self.card.erase_card()
        board.floor = draw_card(self.card, reason.words, keys)
        self.bar = draw_bar(self.card)
        board.history, board.total = self.game.history[: reason.played], reason.played
        board.show(reason.rows or (reason.played - 1,))
        board.light(named=reason.rows)
        for row, slot in reason.pegs:
            board.under.box(board.frame(row, slot), WHITE)
        if notes and all(notes.code()):
            board.uncover(self.game.secret)
        self.grid.show(notes)
