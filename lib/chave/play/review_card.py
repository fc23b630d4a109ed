"""The review's card, and beside each row a bar for the codes that were left after it."""

from chave.draw.canvas import Canvas
from chave.draw.layout import Box, line
from chave.draw.solo_board import SoloBoard
from chave.draw.theme import BRONZE, CREAM, DARK, GOLD, GREEN

_CARD = Box(0, 59, 160, 56)


class ReviewCard:
    def __init__(self, canvas: Canvas, board: SoloBoard, keys: str) -> None:
        self.board, self.bars, self.counted = board, canvas.layer(), 0
        board.floor = _CARD.y
        canvas.box(_CARD, CREAM)
        lines = Box(3, _CARD.y + 1, 155, 11)
        self.lines = [canvas.text(line(lines, n, 11), DARK if n else BRONZE) for n in range(5)]
        canvas.footer(keys)

    def show(self, row: int, named: tuple[int, ...], lines: list[str], left: list[int]) -> None:
        """`named` are the earlier rows that the lines speak of."""
        board, before = self.board, self.board.rows
        if any([each not in before for each in named + (row,)]):
            board.show(named + (row,))
        if board.rows != before or len(left) != self.counted:
            self._draw_bars(left)
        board.light(named=named)
        board.point(row, board.pegs)
        for text, words in zip(self.lines, lines + ["", ""]):
            text.show(words)

    def _draw_bars(self, left: list[int]) -> None:
        """Each halving of the codes takes as much off a bar."""
        board, self.counted = self.board, len(left)
        self.bars.erase()
        for row in board.rows:
            if 0 <= row < len(left) - 1:
                x, y, width, _ = board.frame(row, board.pegs)
                x += width + 1
                width = 2 + (156 - x) * _halvings(left[row + 1]) // max(1, _halvings(left[0]))
                self.bars.box(Box(x, y + 3, width, 5), GREEN if left[row + 1] == 1 else GOLD)


def _halvings(count: int) -> int:
    """In quarters, so that small counts differ too."""
    halvings, reach = 0, 16
    while reach < 16 * count:
        halvings, reach = halvings + 1, reach * 19 // 16
    return halvings
