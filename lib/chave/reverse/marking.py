"""The computer has guessed, and the player enters the marks."""

from chave.context import Context
from chave.draw.layout import SCREEN
from chave.draw.panel import SoloPanel
from chave.draw.solo_board import BIG_ROWS, SoloBoard
from chave.routes import Route, resume
from chave.screen import Focus, Screen
from chave.signals import Signals
from chave.state.match import ReverseMatch
from chave.texts import names, say
from hardware.keys import SIDEWAYS, START, VERTICAL, A, B
from rules import solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.tasks import Task


class MarksEditor(Focus):
    """The marks that are being entered beside the computer's row."""

    marks = 0, 0

    def __init__(self, board: SoloBoard, signals: Signals) -> None:
        super().__init__()
        self.board, self.signals = board, signals
        self.row = min(len(board.history), board.total - 1)
        self.on_card(SCREEN.height)

    def on_card(self, top: int) -> None:
        board = self.board
        board.floor = top
        board.show((self.row,))
        board.light(self.row)
        if board.draft:
            board.point(self.row, board.pegs)
            self._mark(*self.marks)

    def press(self, key: str) -> None:
        (black, white), pegs = self.marks, self.board.pegs
        if key == B:
            self._mark(0, 0)
        elif key in VERTICAL:
            black = (black + VERTICAL[key]) % (pegs + 1)
            self._mark(black, min(white, pegs - black))
            self.signals.cue("black")
        elif key in SIDEWAYS:
            self._mark(black, (white + SIDEWAYS[key]) % (pegs - black + 1))
            self.signals.cue("white")

    def _mark(self, black: int, white: int) -> None:
        self.marks = black, white
        self.board.show_marks(self.row, self.marks)
        self.signals.show(self.marks)


class Marking(Screen):
    patient = True

    def __init__(self, context: Context, match: ReverseMatch) -> None:
        super().__init__(context)
        self.match, variant, history = match, match.game.variant, match.game.history
        board = SoloBoard(self.canvas, variant, variant.rows, len(history) < BIG_ROWS)
        board.history, board.draft = history, match.guess
        board.title(names.title(variant))
        self.panel = SoloPanel(self.canvas, board, variant.colours)
        self.panel.palette.show(0)
        self.focus = self.editor = MarksEditor(board, self.signals)
        self.panel.tell(say("own_marks.keys"))
        if match.guess and not history:
            self.panel.introduce(say("own_marks.goal", names.meanings(variant)))

    def on_idle(self) -> Route | None:
        return None if self.match.guess else Route("thinking", self.match)

    def on_key(self, key: str) -> Route | None:
        match = self.match
        if key == START:
            self.panel.goal.erase()  # The pause menu would cut it in half.
            return Route("pause", match)
        if self.tasks.job or not match.guess:
            return None
        if key == B and not any(self.editor.marks) and match.game.history:
            match.take_back()
            return Route("marking", match)
        if key == A:
            self.tasks.job = self._send(self.editor.marks)
        self.editor.press(key)
        return None

    def _send(self, marks: tuple[int, int]) -> "Task":
        match = self.match
        if not (yield from solver.count(match.game.variant, [(match.guess, marks)])):
            self.card.warn(say("own_marks.impossible", names.drawn(marks)))
            return None
        match.send(marks)
        self.panel.goal.erase()
        return resume(match) if match.game.outcome else Route("thinking", match)
