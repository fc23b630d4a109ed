"""Goes over a finished game row by row, with the solver's opinion of each."""

from chave.context import Context
from chave.draw.layout import Box, line
from chave.draw.solo_board import SoloBoard
from chave.draw.theme import BRONZE, CREAM, DARK, GOLD, GREEN
from chave.play import judging
from chave.routes import Route, resume
from chave.screen import Screen
from chave.state.match import PLAYERS, DuelMatch, Match
from chave.texts import counted, say
from hardware.keys import SELECT, SIDEWAYS, VERTICAL, A, B
from rules import solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.tasks import Task

_CARD, _LINES = Box(0, 59, 160, 56), Box(3, 60, 155, 11)


class Review(Screen):
    patient = True
    objection: str  # Why the row could not be the code. It stands in place of the verdict until A.

    def __init__(self, context: Context, match: Match, player: int = 0) -> None:
        super().__init__(context)
        self.match, self.player, canvas = match, player, self.canvas
        game = self.game = match.side(player)
        self.left: list[int] = []  # It has the codes left before each row, and after the last.
        self.verdicts: dict[int, str] = {}
        self._turn_to(judging.first_slip(game.variant, game.history))
        board = self.board = SoloBoard(canvas, game.variant, len(game.history))
        board.history, board.floor = game.history, _CARD.y
        board.uncover(game.secret)
        title = "review_row.title"
        if isinstance(match, DuelMatch):
            title = "duel_board." + PLAYERS[player]
            if match.opponent:
                title = "statistics.computer" if player else "duel_board.you"
        board.title(say(title))
        self.bars, self.counted = canvas.layer(), 0
        canvas.box(_CARD, CREAM)
        self.lines = [canvas.text(line(_LINES, n, 11), DARK if n else BRONZE) for n in range(5)]
        keys = "review_row.sides" if isinstance(match, DuelMatch) else "review_row.keys"
        canvas.footer(say(keys))
        self._show()
        self.tasks.job = self._weigh_up()

    def on_key(self, key: str) -> Route | None:
        if key in (B, SELECT):
            return resume(self.match)
        if key in SIDEWAYS and isinstance(self.match, DuelMatch):
            return Route("review", self.match, 1 - self.player)
        if key == A and self.objection:
            self.objection = ""  # The row's verdict comes next.
        elif key == A or key in VERTICAL:
            self._turn_to(self.row - VERTICAL.get(key, -1))
            if len(self.left) > len(self.game.history):  # The counts are never cut short.
                self.tasks.job = self._weigh_up()
        self._show()
        return None

    def _turn_to(self, row: int) -> None:
        variant, history = self.game.variant, self.game.history
        self.row = row % len(history)
        self.named, self.objection = judging.objection(variant, history, self.row)

    def _weigh_up(self) -> "Task":
        """The counts come first, and then the verdict on whichever row is chosen."""
        variant, history = self.game.variant, self.game.history
        for played in range(len(self.left), len(history) + 1):
            self.left.append((yield from solver.count(variant, history[:played])))
            self._show()
        if (row := self.row) not in self.verdicts:
            self.verdicts[row] = yield from judging.verdict(variant, history, row, self.left[row])
            self._show()
        return None

    def _show(self) -> None:
        board, row, in_view = self.board, self.row, self.board.rows
        named = self.named if self.objection else ()
        if any([each not in in_view for each in named + (row,)]):
            board.show(named + (row,))
        if board.rows != in_view or len(self.left) != self.counted:
            self._draw_bars()
        board.light(named=named)
        board.point(row, board.pegs)
        before, after = (self.left[row : row + 2] + ["…", "…"])[:2]
        lines = [self._summary(), say("review_row.codes", row + 1, before, after)]
        lines += (self.objection or self.verdicts.get(row, "…")).split("\n")
        for text, words in zip(self.lines, lines + ["", ""]):
            text.show(words)

    def _draw_bars(self) -> None:
        """Beside each row are the codes left after it. Each halving takes as much off a bar."""
        board, left, self.counted = self.board, self.left, len(self.left)
        self.bars.erase()
        for row in board.rows:
            if 0 <= row < len(left) - 1:
                x, y, width, _ = board.frame(row, board.pegs)
                x += width + 1
                width = 2 + (156 - x) * _halvings(left[row + 1]) // max(1, _halvings(left[0]))
                self.bars.box(Box(x, y + 3, width, 5), GREEN if left[row + 1] == 1 else GOLD)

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


def _halvings(count: int) -> int:
    """In quarters, so that small counts differ too."""
    halvings, reach = 0, 16
    while reach < 16 * count:
        halvings, reach = halvings + 1, reach * 19 // 16
    return halvings
