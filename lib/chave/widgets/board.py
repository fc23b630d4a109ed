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
        sprites.paint(variant.palette, screen.session.settings)
        pegs = self.across = variant.pegs
        whole = half_at is None
        left, width = half_at or 0, WIDTH if whole else HALF_WIDTH
        x = self.x = SIZE + (6 - pegs) * 6 if whole else left + 1
        rows = self.visible = min(variant.rows, 10 if whole else 8)
        self.hidden_rows = variant.rows - rows
        self.first = 0
        self.history: History = ()

        display.box(left, 0, width, _TOP - 1, SHADE)
        display.box(left, _TOP - 1, width, rows * SIZE + (5 if whole else 1), SLATE)
        self.lit = display.box(left, _TOP, width, SIZE, LIT_ROW)
        self.secret = sprites.row(x, 1, (COVER,) * pegs + (BLANK,))
        self.numbers = sprites.grid(x - SIZE, _TOP, 1, rows) if whole else None
        self.pegs = sprites.grid(x, _TOP, pegs, rows)
        self.marks = MarkColumn(screen, x + pegs * SIZE + 1, _TOP, pegs, rows)
        self.sign = sprites.sprite(x, _TOP, BLANK)
        self.cursor = sprites.sprite(x, _TOP, BLANK)

    def reveal(self, secret: "Code", flag: int = BLANK) -> None:
        put(self.secret, 0, secret)
        put(self.secret, self.across, (flag,))

    def show(self, history: "History", row: int) -> None:
        """Draws the rows played, with `row` in view and lit up."""
        self.history = history
        self.first = self.first_for(row)
        for line in range(self.visible):
            index = self.first + line
            guess, marks = history[index] if index < len(history) else (bytes(self.across), None)
            put(self.pegs, line * self.across, guess)
            self.marks.show(line, marks)
            if self.numbers is not None:
                put(self.numbers, line, (NUMBERS + 1 + index,))
        self.lit.y = self.top(row)
        self.lit.hidden = False

    def unlight(self) -> None:
        self.lit.hidden = True

    def scroll(self, step: int) -> None:
        self.first = max(0, min(self.hidden_rows, self.first + step))
        self.show(self.history, self.first)
        self.unlight()

    def in_view(self, row: int) -> bool:
        return 0 <= row - self.first < self.visible

    def show_pegs(self, row: int, pegs: "Code") -> None:
        put(self.pegs, (row - self.first) * self.across, pegs)

    def show_marks(self, row: int, marks: "Marks") -> None:
        self.marks.show(row - self.first, marks)

    def point(self, row: int, slot: int, tile: int = CURSOR) -> None:
        self.move(self.cursor, row, slot, tile)

    def symbol(self, row: int, slot: int, tile: int) -> None:
        self.move(self.sign, row, slot, tile)

    def move(self, sprite: "TileGrid", row: int, slot: int, tile: int) -> None:
        sprite.x, sprite.y = self.x + slot * SIZE, self.top(row)
        put(sprite, 0, (tile,))

    def first_for(self, row: int) -> int:
        return max(0, min(self.hidden_rows, row, max(self.first, row - self.visible + 1)))

    def top(self, row: int) -> int:
        return _TOP + (row - self.first) * SIZE
