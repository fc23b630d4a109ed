"""A solo game."""

from chave.context import Context
from chave.draw.notes import beside_palette
from chave.draw.panel import SoloPanel
from chave.draw.solo_board import BIG_ROWS, SoloBoard
from chave.play.coach import Coach
from chave.play.row_editor import MARK_MS, RowEditor
from chave.routes import Route, resume
from chave.screen import Screen
from chave.state.match import SoloMatch
from chave.texts import names, say
from hardware.keys import HOLD_A, HOLD_SELECT, START
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.tasks import Task

_TIPS = 2


class Solo(Screen):
    patient = True

    def __init__(self, context: Context, match: SoloMatch, remark: str) -> None:
        super().__init__(context)
        self.match, variant, history = match, match.game.variant, match.game.history
        self.board = board = SoloBoard(self.canvas, variant, variant.rows, len(history) < BIG_ROWS)
        board.history, board.crossed = history, match.crossed[0]
        streak = self.session.scores.of(variant).streak if variant in LEVELS else 0
        board.title(f"#{match.puzzle}" if match.puzzle else names.title(variant), streak)
        if notes := match.grid():
            beside_palette(self.canvas, variant, board).show(notes)
        self.panel = SoloPanel(self.canvas, board, variant.colours)
        self.focus = self.editor = RowEditor(self, self.panel, match.game.check)
        self.coach = Coach(self, self.editor, match, 0)
        if match.unseen[0]:
            self._await_marks()
            return
        self.coach.start_row(remark)
        if not history:
            goal = say("guessing.goal", names.repeats(variant), names.meanings(variant))
            self.panel.introduce(goal)

    def on_key(self, key: str) -> Route | None:
        if key == HOLD_SELECT:
            return Route("notes", self.match)
        if key == START:
            self.panel.goal.erase()  # The pause menu would cut it in half.
            return Route("pause", self.match)
        guess = self.editor.press(key)
        if guess and self.coach.lets_go(guess, key == HOLD_A, self._send):
            return self._send()
        return None

    def _send(self) -> Route | None:
        match, game, self.tasks.job = self.match, self.match.game, None
        match.send(self.editor.draft.pegs)
        if match.puzzle and game.outcome == "won":  # The puzzles' screen offers the next.
            self.session.puzzle_number = match.next_puzzle()
        if len(game.history) == self.board.lines == BIG_ROWS and not game.outcome:
            return resume(match)  # The big pegs have run out of room.
        self._await_marks()
        return None

    def _await_marks(self) -> None:
        board, row = self.board, len(self.board.history) - 1
        self.match.unseen[0] = False
        self.editor.await_marks()
        board.show((row,) if self.match.game.outcome else (row, min(row + 1, board.total - 1)))
        board.show_marks(row, (0, 0))
        self.tasks.animate(self._marks_arrive())
        if not self.match.game.outcome:
            self.tasks.job = self.match.find_hint()

    def _marks_arrive(self) -> "Task":
        yield from self.editor.reveal(self.board)
        self.coach.tell()
        if self.match.game.outcome:
            yield 3 * MARK_MS
            return resume(self.match)
        yield 0
        self.panel.offer(len(self.board.history), False)  # A frame of its own keeps each one small.
        yield 0
        self.coach.start_row(self._tip())
        return None

    def _tip(self) -> str:
        """The course's real game tells of what no lesson's board has."""
        rows = len(self.board.history)
        return say(f"guessing.tip_{rows}") if self.match.coached and rows <= _TIPS else ""
