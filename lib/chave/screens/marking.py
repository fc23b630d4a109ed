"""The computer has guessed, and the player enters the marks."""

from chave.state.match import ReverseMatch
from chave.texts import names, say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets.board import BIG_ROWS, Board
from chave.widgets.panel import SoloPanel
from hardware.keys import SIDEWAYS, START, VERTICAL, A, B
from rules import solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Marking(Screen):
    patient = True
    marks = 0, 0

    def __init__(self, context: "Context", match: ReverseMatch) -> None:
        super().__init__(context)
        self.match, variant, history = match, match.game.variant, match.game.history
        self.row = min(len(history), variant.rows - 1)
        board = self.board = Board(self.canvas, variant, variant.rows, len(history) < BIG_ROWS)
        board.history, board.draft = history, match.guess
        board.title(names.title(variant))
        self.panel = SoloPanel(self.canvas, board, variant.colours)
        self.panel.palette.show(0)
        self.on_card(0)
        self.panel.tell(say("own_marks.keys"))
        if match.guess and not history:
            self.panel.introduce(say("own_marks.goal", names.meanings(variant)))

    def on_idle(self) -> "Route | None":
        return None if self.match.guess else routes.thinking(self.match)

    def on_card(self, top: int) -> None:
        board = self.board
        board.floor = top
        board.show((self.row,))
        board.light(self.row)
        if self.match.guess:
            board.point(self.row, board.pegs)
            self._mark(*self.marks)

    def on_key(self, key: str) -> "Route | None":
        match, (black, white), pegs = self.match, self.marks, self.board.pegs
        if key == START:
            self.panel.goal.erase()  # The pause menu would cut it in half.
            return routes.pause(match)
        if self.job or not match.guess:
            return None
        if key == A:
            self.job = solver.count(match.game.variant, [(match.guess, self.marks)])
        elif key == B and not any(self.marks) and match.game.history:
            match.take_back()
            self.session.save_due = True
            return routes.marking(match)
        elif key == B:
            self._mark(0, 0)
        elif key in VERTICAL:
            black = (black + VERTICAL[key]) % (pegs + 1)
            self._mark(black, min(white, pegs - black))
            self.signals.cue("black")
        elif key in SIDEWAYS:
            self._mark(black, (white + SIDEWAYS[key]) % (pegs - black + 1))
            self.signals.cue("white")
        return None

    def on_done(self, result: int) -> "Route | None":
        """`result` is how many secrets of all would earn the row these marks."""
        if not result:
            self.warn(say("own_marks.impossible", names.drawn(self.marks)))
            return None
        match = self.match
        match.send(self.marks)
        self.session.save_due = True
        self.panel.goal.erase()
        return routes.resume(match) if match.game.outcome else routes.thinking(match)

    def _mark(self, black: int, white: int) -> None:
        self.marks = black, white
        self.board.show_marks(self.row, self.marks)
        self.signals.show(self.marks)
