"""Rows of pegs, each with its marks on a tray. Rows and slots count from 0."""

from chave.draw.canvas import Canvas
from chave.draw.layout import SCREEN, Box
from chave.draw.sprites import BLANK, HOLE, Sheet, set_tiles
from chave.draw.theme import LIT, WHITE, WINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules import Code, History, Marks

# The halves of tiles that a tray is made of.
_LEFT_END, _RIGHT_END, _BLACK, _WHITE, _NO_MARK = 6, 7, 8, 9, 10
NO_ROW = -1  # It stands on a blank line.


class Rows:
    """The row after those in `history` shows `draft`. The slot after a row's pegs is its tray."""

    upward = False
    history: "History" = ()
    draft: "Code" = ()
    crossed = 0  # It has a bit for each colour that is drawn as a ghost.
    floor = SCREEN.height  # A card covers whatever is below this.

    def __init__(
        self, canvas: Canvas, sheet: Sheet, area: Box, pegs: int, x: int, tray_x: int
    ) -> None:
        self.sheet, self.area, self.pegs, self.x, self.tray_x = sheet, area, pegs, x, tray_x
        self.lines = self.total = lines = area.height // sheet.height
        self.rows: list[int] = []  # They are the ones in view, by line.
        self.under = canvas.layer()
        self.cursor = canvas.box(Box(x, area.y, 1, 1), WHITE)
        self.cursor.hidden = True
        bitmap, width, height = sheet.bitmap, sheet.width, sheet.height
        sprites, y = canvas.sprites, area.y
        self.grid = canvas.grid(Box(x, y, width, height), bitmap, sprites.palette, pegs, lines)
        half = Box(tray_x, y, width // 2, height)
        self.trays = canvas.grid(half, bitmap, sprites.marks, pegs + 2, lines)

    def room(self) -> int:
        """How many lines are clear."""
        lines: int = min(self.lines, (self.floor - self.area.y) // self.sheet.height)
        return lines

    def show(self, wanted: "Sequence[int]") -> None:
        """Draws as many rows as fit. Rows between the wanted ones give way if they must."""
        room = self.room()
        first = max(0, min(min(wanted), max(wanted) + 1 - room))
        rows = list(range(first, min(self.total, first + room)))
        for row in wanted:
            if row not in rows:
                rows.remove([other for other in rows if other not in wanted][-1])
                rows.append(row)
        covered = self.lines - room if self.upward else 0
        self.arrange([NO_ROW] * covered + sorted(rows))

    def arrange(self, rows: list[int]) -> None:
        """The lines are drawn only if they are to show other rows than they do."""
        before, self.rows = self.rows, rows + [NO_ROW] * (self.lines - len(rows))
        if self.rows != before:
            self.draw()

    def draw(self) -> None:
        for line, row in enumerate(self.rows):
            pegs: Code = ()
            marks = None
            if 0 <= row < len(self.history):
                pegs, marks = self.history[row]
            elif row != NO_ROW:
                pegs = (self.draft if row == len(self.history) else ()) or bytes(self.pegs)
            self._draw_pegs(line, pegs)
            self._draw_marks(line, marks)

    def show_pegs(self, row: int, pegs: "Code") -> None:
        self._draw_pegs(self.rows.index(row), pegs)

    def show_marks(self, row: int, marks: "Marks | None") -> None:
        self._draw_marks(self.rows.index(row), marks)

    def light(self, row: int = NO_ROW, named: "Sequence[int]" = ()) -> None:
        """Lights the row being played, and in another colour those that a card speaks of."""
        self.under.erase()
        for each in self.rows:
            if each != NO_ROW and (each == row or each in named):
                box = Box(self.area.x, self.top(each), self.area.width, self.sheet.height)
                self.under.box(box, LIT if each == row else WINE)

    def point(self, row: int, slot: int) -> None:
        cursor, (x, y, width, height) = self.cursor, self.frame(row, slot)
        if cursor.hidden or (cursor.x, cursor.y) != (x, y):
            cursor.x, cursor.y, cursor.width, cursor.height = x, y, width, height
            cursor.hidden = False

    def frame(self, row: int, slot: int) -> Box:
        """The box that stands a pixel out from a peg or a tray."""
        width, y = self.sheet.width, self.top(row) - 1
        if slot < self.pegs:
            return Box(self.x + slot * width - 1, y, width + 1, width + 1)
        return Box(self.tray_x + width // 2 - 3, y + 1, self.pegs * width // 2 + 5, width - 1)

    def top(self, row: int) -> int:
        top: int = self.area.y + self._place(self.rows.index(row)) * self.sheet.height
        return top

    def _place(self, line: int) -> int:
        place: int = self.lines - 1 - line if self.upward else line
        return place

    def _draw_pegs(self, line: int, pegs: "Code") -> None:
        sheet, crossed = self.sheet, self.crossed
        tiles = [
            peg + (sheet.ghosts if crossed >> peg & 1 else sheet.pegs) if peg else HOLE
            for peg in pegs
        ]
        set_tiles(self.grid, self._place(line) * self.pegs, tiles or [BLANK] * self.pegs)

    def _draw_marks(self, line: int, marks: "Marks | None") -> None:
        tiles = [BLANK] * (self.pegs + 2)
        if marks:
            tiles = [_LEFT_END] + [_BLACK] * marks[0] + [_WHITE] * marks[1]
            tiles += [_NO_MARK] * (self.pegs - sum(marks)) + [_RIGHT_END]
        set_tiles(self.trays, self._place(line) * len(tiles), tiles)
