"""The board: a secret on top, and rows of pegs below it with their marks on the right."""

from chave.sprites import BLANK, COVER, CURSOR, NUMBERS, SIZE, put
from chave.theme import LIT_ROW, SHADE, SLATE
from chave.widgets.marks import MarkColumn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from chave.screen import Screen
    from rules import Code, History, Marks
    from rules.variants import Variant

WIDTH, HALF_WIDTH = 94, 73
_TOP = 14


class Board:
    """Rows count from 0. Slot -1 is left of a row's pegs, and slot `pegs` is right of them."""

    def __init__(self, screen: "Screen", variant: "Variant", half_at: int | None = None) -> None:
        """One of a duel's halves is narrower and shorter, and has no row numbers."""
        display, sprites = screen.display, screen.app.sprites
        sprites.dress(variant.palette, screen.session.settings)
        pegs = self._across = variant.pegs
        whole = half_at is None
        left, width = half_at or 0, WIDTH if whole else HALF_WIDTH
        x = self._x = SIZE + (6 - pegs) * 6 if whole else left + 1
        rows = self._visible = min(variant.rows, 10 if whole else 8)
        self._hidden_rows = variant.rows - rows
        self._first = 0
        self._history: History = ()

        display.box(left, 0, width, _TOP - 1, SHADE)
        display.box(left, _TOP - 1, width, rows * SIZE + (5 if whole else 1), SLATE)
        self._lit = display.box(left, _TOP, width, SIZE, LIT_ROW)
        self._secret = sprites.row(x, 1, (COVER,) * pegs + (BLANK,))
        self._numbers = sprites.grid(x - SIZE, _TOP, 1, rows) if whole else None
        self._pegs = sprites.grid(x, _TOP, pegs, rows)
        self._marks = MarkColumn(screen, x + pegs * SIZE + 1, _TOP, pegs, rows)
        self._symbol = sprites.sprite(x, _TOP, BLANK)
        self._cursor = sprites.sprite(x, _TOP, BLANK)

    def reveal(self, secret: "Code", flag: int = BLANK) -> None:
        put(self._secret, 0, secret)
        put(self._secret, self._across, (flag,))

    def show(self, history: "History", row: int) -> None:
        """Draws the rows played, with `row` in view and lit up."""
        self._history = history
        self._first = self._first_for(row)
        for line in range(self._visible):
            index = self._first + line
            guess, marks = history[index] if index < len(history) else (bytes(self._across), None)
            put(self._pegs, line * self._across, guess)
            self._marks.show(line, marks)
            if self._numbers is not None:
                put(self._numbers, line, (NUMBERS + 1 + index,))
        self._lit.y = self._y(row)
        self._lit.hidden = False

    def unlight(self) -> None:
        self._lit.hidden = True

    def scroll(self, step: int) -> None:
        self._first = max(0, min(self._hidden_rows, self._first + step))
        self.show(self._history, self._first)
        self.unlight()

    def in_view(self, row: int) -> bool:
        return 0 <= row - self._first < self._visible

    def show_pegs(self, row: int, pegs: "Code") -> None:
        put(self._pegs, (row - self._first) * self._across, pegs)

    def show_marks(self, row: int, marks: "Marks") -> None:
        self._marks.show(row - self._first, marks)

    def point(self, row: int, slot: int, tile: int = CURSOR) -> None:
        self._place(self._cursor, row, slot, tile)

    def symbol(self, row: int, slot: int, tile: int) -> None:
        self._place(self._symbol, row, slot, tile)

    def _place(self, sprite: "TileGrid", row: int, slot: int, tile: int) -> None:
        sprite.x, sprite.y = self._x + slot * SIZE, self._y(row)
        put(sprite, 0, (tile,))

    def _first_for(self, row: int) -> int:
        return max(0, min(self._hidden_rows, row, max(self._first, row - self._visible + 1)))

    def _y(self, row: int) -> int:
        return _TOP + (row - self._first) * SIZE
