"""The end of a round between two people. Both look, so both secrets are covered."""

from chave.context import Context
from chave.draw.layout import Box
from chave.draw.scene import Bar
from chave.draw.sprites import COVER, set_tiles
from chave.draw.text import CENTRE
from chave.draw.theme import CREAM, DARK
from chave.duel.board import DuelBoard
from chave.play.row_editor import MARK_MS
from chave.routes import Route, after_break
from chave.screen import Focus, Screen
from chave.state.match import WHITE, DuelMatch
from chave.texts import say
from hardware.keys import HOLD_A, START, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.tasks import Task


class Round(Screen):
    patient = True

    def __init__(self, context: Context, match: DuelMatch) -> None:
        super().__init__(context)
        self.match, self.row, canvas = match, len(match.side(WHITE).history) - 1, self.canvas
        self.signals.show()
        board = self.board = DuelBoard(canvas, match, WHITE)
        set_tiles(board.own, 0, [COVER] * board.pegs)
        board.crossed = 0  # They are White's own notes.
        board.show((self.row,))
        board.show_marks(self.row, None)
        board.other.show_marks(self.row, None)
        self.notice, y = canvas.layer(), 13 if self.row < 7 else 93
        self.notice.box(Box(0, y, 160, 21), CREAM)
        self.notice.text(Box(0, y, 160, 21), DARK, CENTRE).show(say("duel_board.both"))
        self.keys = canvas.legend(Box(77, 116, 83, 11))
        self.keys.show(say("duel_board.show"))
        # A row is a run of taps on A, and one too many must not show Black the marks first.
        self.focus = Focus((A,), Bar(canvas, Box(76, 114, 84, 2)))

    def on_key(self, key: str) -> Route | None:
        if not self.match.unseen[WHITE]:
            return after_break(self.match) if key in (A, START) else None
        if key == START:
            return Route("duel_over", self.match) if self.match.game.outcome else Route("menu")
        if key == HOLD_A:
            self.match.unseen, self.focus.holds = [False, False], ()
            self.notice.erase()
            self.keys.show("")
            self.tasks.animate(self._marks_arrive())
        return None

    def _marks_arrive(self) -> "Task":
        for count in range(1, 1 + self.board.pegs):
            yield MARK_MS
            if self._show_marks(count):
                self.signals.cue("click")
        if self.match.game.outcome:
            yield 3 * MARK_MS
            return Route("duel_over", self.match)
        self.keys.show(say("duel_board.pass"))
        return None

    def _show_marks(self, count: int) -> bool:
        """Shows up to that many on each side, and says whether either side has so many."""
        most = 0
        for half in (self.board, self.board.other):
            black, white = half.history[self.row][1]
            half.show_marks(self.row, (min(count, black), max(0, min(count - black, white))))
            most = max(most, black + white)
        return count <= most
