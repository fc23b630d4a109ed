"""The board: a secret on top, and rows of pegs below it with their marks on the right."""

from chave.widgets.layout import BOARD, HEADER, TILE, Box, at
from chave.widgets.sprites import (
    BLACK_MARK,
    BLANK,
    COVER,
    CURSOR,
    MARK_WIDTH,
    NO_MARK,
    NUMBERS,
    WHITE_MARK,
    set_tiles,
)
from chave.widgets.theme import LIT_ROW, SHADE, SLATE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from chave.widgets.canvas import Canvas
    from rules import Code, History, Marks
    from rules.variants import Variant

_TOP: int = HEADER.height


class MarkColumn:
    """Rows of marks, each two marks high, with the blacks first."""

    def __init__(self, canvas: "Canvas", box: Box, peg_count: int, rows: int = 1) -> None:
        self._peg_count, self._across = peg_count, (peg_count + 1) // 2
        self._grid = canvas.sprites.marks.grid(box.x, box.y, MARK_WIDTH, self._across, rows, 0)
        canvas.layers.append(self._grid)

    def show(self, row: int, marks: "Marks | None") -> None:
        across = self._across
        tiles = [0] * across
        if marks:
            parts = [BLACK_MARK] * marks[0] + [WHITE_MARK] * marks[1]
            parts += [NO_MARK] * (self._peg_count - len(parts)) + [0]
            for column in range(across):
                tiles[column] = 4 * parts[column] + parts[across + column]
        set_tiles(self._grid, row * across, tiles)


class Board:
    """Rows count from 0. Slot -1 is left of a row's pegs, and the last slot is right of them."""

    def __init__(self, canvas: "Canvas", variant: "Variant", area: Box = BOARD) -> None:
        """One of a duel's halves is narrower and shorter, and has no row numbers."""
        canvas.sprites.paint(variant.palette)
        pegs = self._peg_count = variant.pegs
        solo, left, width = area is BOARD, area.x, area.width
        x = self._x = TILE + (6 - pegs) * 6 if solo else left + 1
        rows = self._visible = min(variant.rows, 10 if solo else 8)
        self._hidden_rows, self._first = variant.rows - rows, 0
        self.history: History = ()
        canvas.box(Box(left, 0, width, _TOP - 1), SHADE)
        canvas.box(Box(left, _TOP - 1, width, rows * TILE + (5 if solo else 1)), SLATE)
        self._lit = canvas.box(at(left, _TOP, width), LIT_ROW)
        self._secret = canvas.row(at(x, 1), (COVER,) * pegs + (BLANK,))
        self._numbers = canvas.grid(at(x - TILE, _TOP), 1, rows) if solo else None
        self._pegs = canvas.grid(at(x, _TOP), pegs, rows)
        self._marks = MarkColumn(canvas, at(x + pegs * TILE + 1, _TOP), pegs, rows)
        self._symbol, self._cursor = canvas.grid(at(x, _TOP), 1), canvas.grid(at(x, _TOP), 1)

    def reveal(self, secret: "Code", flag: int = BLANK) -> None:
        set_tiles(self._secret, 0, secret)
        set_tiles(self._secret, self._peg_count, (flag,))

    def show(self, history: "History", row: int) -> None:
        """Draws the rows played, with `row` in view and lit up."""
        self.history, empty = history, (bytes(self._peg_count), None)
        first = min(self._hidden_rows, row, max(self._first, row - self._visible + 1))
        self._first = max(0, first)
        for line in range(self._visible):
            index = self._first + line
            guess, marks = history[index] if index < len(history) else empty
            set_tiles(self._pegs, line * self._peg_count, guess)
            self._marks.show(line, marks)
            if self._numbers is not None:
                set_tiles(self._numbers, line, (NUMBERS + 1 + index,))
        self._lit.y, self._lit.hidden = self._top(row), False

    def look_at(self, row: int, draft: "Code") -> None:
        """Lights up a row, scrolling to it. The draft stays in view if there is room."""
        self.show(self.history, row)
        self.point(row, 0, BLANK)
        self.show_symbol(row, 0, BLANK)
        if self.in_view(len(self.history)):
            self.show_pegs(len(self.history), draft)

    def unlight(self) -> None:
        self._lit.hidden = True

    def scroll(self, step: int) -> None:
        self._first = max(0, min(self._hidden_rows, self._first + step))
        self.show(self.history, self._first)
        self.unlight()

    def in_view(self, row: int) -> bool:
        return 0 <= row - self._first < self._visible

    def show_pegs(self, row: int, pegs: "Code") -> None:
        set_tiles(self._pegs, (row - self._first) * self._peg_count, pegs)

    def show_marks(self, row: int, marks: "Marks") -> None:
        self._marks.show(row - self._first, marks)

    def point(self, row: int, slot: int, tile: int = CURSOR) -> None:
        self._move(self._cursor, row, slot, tile)

    def hide_cursor(self) -> None:
        set_tiles(self._cursor, 0, (BLANK,))

    def show_symbol(self, row: int, slot: int, tile: int) -> None:
        self._move(self._symbol, row, slot, tile)

    def _move(self, sprite: "TileGrid", row: int, slot: int, tile: int) -> None:
        sprite.x, sprite.y = self._x + slot * TILE, self._top(row)
        set_tiles(sprite, 0, (tile,))

    def _top(self, row: int) -> int:
        return _TOP + (row - self._first) * TILE
