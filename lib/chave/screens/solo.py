"""A solo game."""

from chave.state.match import SoloMatch
from chave.texts import names, say
from chave.ui import routes
from chave.ui.guessing import MARK_MS, Guessing
from chave.widgets.board import BIG_ROWS, Board
from chave.widgets.panel import SoloPanel
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route
    from chave.ui.screen import Animation


class Solo(Guessing):
    match: SoloMatch

    def __init__(self, context: "Context", match: SoloMatch, action: str) -> None:
        super().__init__(context, match, 0)
        variant, history = self.game.variant, self.game.history
        self.board = board = Board(self.canvas, variant, variant.rows, len(history) < BIG_ROWS)
        board.history, board.crossed = history, match.crossed[0]
        streak = self.session.scores.of(variant).streak if variant in LEVELS else 0
        board.title(f"#{match.puzzle}" if match.puzzle else names.title(variant), streak)
        if match.notes:
            from chave.widgets.notes import beside_palette  # Late: most games take no notes.

            beside_palette(self.canvas, variant, board).show(match.notes)
        self.panel = SoloPanel(self.canvas, board, variant.colours)
        if match.unseen[0]:
            self._await_marks()
            return
        self.start_row(action)
        if not history:
            goal = say("guessing.goal", names.repeats(variant), names.meanings(variant))
            self.panel.introduce(goal)

    def send(self) -> "Route | None":
        match = self.match
        match.send(self.draft.pegs)
        match.draft = self.job = None
        if match.puzzle and self.game.outcome == "won":  # The puzzles' screen offers the next.
            self.session.puzzle_number = match.next_puzzle()
        self.session.save_due = True
        if len(self.game.history) == self.board.lines == BIG_ROWS and not self.game.outcome:
            return routes.solo(match)  # The big pegs have run out of room.
        self._await_marks()
        return None

    def _await_marks(self) -> None:
        board, row = self.board, len(self.game.history) - 1
        self.match.unseen[0], self.left, board.draft = False, "", ()
        self.rest()
        self.panel.goal.erase()
        self.panel.tell("")
        board.show((row, min(row + 1, board.total - 1)) if not self.game.outcome else (row,))
        board.show_marks(row, (0, 0))
        self.signals.show()
        self.animate(self._marks_arrive())

    def _marks_arrive(self) -> "Animation":
        yield from self.reveal(self.board)
        self.tell()
        if self.game.outcome:
            yield 3 * MARK_MS
            return routes.resume(self.match)
        yield 0
        self.panel.offer(len(self.game.history), False)  # A frame of its own keeps each one small.
        yield 0
        self.start_row()
        return None
