"""One player's view of a duel."""

from chave.context import Context
from chave.duel.board import DuelBoard, DuelPanel, name_of
from chave.play.coach import Coach
from chave.play.row_editor import MARK_MS, RowEditor
from chave.routes import Route, after_break
from chave.screen import Screen
from chave.state.match import WHITE, DuelMatch
from chave.texts import names, say
from hardware.keys import HOLD_A, HOLD_SELECT, START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.tasks import Task


class DuelScreen(Screen):
    patient = True

    def __init__(self, context: Context, match: DuelMatch, remark: str) -> None:
        super().__init__(context)
        self.match, self.player = match, WHITE if match.opponent else match.turn()
        self.game = game = match.side(self.player)
        self.board = DuelBoard(self.canvas, match, self.player)
        self.panel = DuelPanel(self.canvas, self.board, game.variant.colours)
        self.focus = self.editor = RowEditor(self, self.panel, game.check)
        self.coach = Coach(self, self.editor, match, self.player)
        if match.unseen[self.player]:
            self._await_marks()
        elif match.computers_turn():
            self.board.draft = match.game.waiting or ()
            self.board.show((len(game.history),))
            self.editor.rest()
        else:
            self.coach.start_row(remark)
            if not game.history:
                opponent = name_of(match, 1 - self.player)
                self.panel.introduce(say("duel_board.goal", opponent, names.meanings(game.variant)))

    def on_idle(self) -> Route | None:
        return Route("thinking", self.match) if self.match.computers_turn() else None

    def on_key(self, key: str) -> Route | None:
        if self.match.computers_turn():
            return self.on_idle()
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
        match, self.tasks.job = self.match, None
        match.send(self.editor.draft.pegs)
        if not match.game.waiting:
            return Route("round", match)
        self.signals.cue("click")
        self.panel.goal.erase()
        self.editor.rest()
        return self.on_idle() or after_break(match)

    def _await_marks(self) -> None:
        board, row = self.board, len(self.game.history) - 1
        self.match.unseen[self.player] = False
        self.editor.await_marks()
        board.show((row,))
        board.show_marks(row, (0, 0))
        board.other.show_marks(row, None)
        board.other.show_pegs(row, bytes(board.pegs))
        self.tasks.animate(self._round_ends(row))

    def _round_ends(self, row: int) -> "Task":
        """The computer's pegs drop in, and both rows get their marks, the player's own last."""
        board, match = self.board, self.match
        guess = board.other.history[row][0]
        for slot, peg in enumerate(guess, 1):
            board.other.show_pegs(row, guess[:slot])
            self.signals.peg(peg)
            yield MARK_MS
        yield from self.editor.reveal(board.other)
        # Finding the words in this pause keeps the frame that shows them short.
        words = names.marks(self.game.variant, self.game.history[row][1])
        yield 2 * MARK_MS
        yield from self.editor.reveal(board)
        if match.game.outcome:
            yield 3 * MARK_MS
            return Route("duel_over", match)
        self.editor.tell(words)
        yield 0
        board.show((row + 1,))
        yield 0
        self.coach.start_row()
        return None
