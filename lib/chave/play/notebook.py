"""The rows, with their marks drawn small to make room, and beside them the grid of notes."""

from displayio import Bitmap

from chave.draw.canvas import Canvas
from chave.draw.layout import FOOTER, Box, line
from chave.draw.letters import tiny
from chave.draw.notes import NotesGrid
from chave.draw.sprites import BLANK, HOLE, SLASH, fill, set_tiles
from chave.draw.text import CENTRE
from chave.draw.theme import DARK, WHITE
from rules.deduction.notes import Notes
from rules.variants import Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import History

_TOP = 8  # The places' numbers stand above this.
_BLACK, _WHITE, _TRAY = 1, 2, 3  # They are the inks of the marks' palette.


class Notebook:
    def __init__(self, canvas: Canvas, variant: Variant, history: "History") -> None:
        self.sheet, self.history = canvas.sprites.paint(variant.palette), history
        left = 12 * variant.pegs + 20
        width = min(16, (146 - left) // variant.pegs)
        height = min(17, (FOOTER.y - _TOP - 2) // variant.colours)
        self.cell = cell = Box(159 - width * variant.pegs, _TOP, width, height)
        pitch = min(12, (FOOTER.y - 2) // max(1, len(history)))
        self.rows = [canvas.row(1, 1 + pitch * n, row) for n, (row, _) in enumerate(history)]
        _draw_marks(canvas, left - 18, pitch, history)
        canvas.box(Box(cell.x - 15, 0, 175 - cell.x, FOOTER.y), DARK)
        for slot in range(variant.pegs):
            box = Box(cell.x + slot * width, 2, width + 1, 11)
            canvas.write(box, WHITE, tiny(str(slot + 1)), CENTRE)
        self.colours = variant.colours
        self.lines = [  # A used heap may have no gap for them all in one bitmap.
            NotesGrid(canvas, variant, Box(cell.x, self._top(colour), width, height), colour)
            for colour in range(1, variant.colours + 1)
        ]
        tops = [self._top(colour) + (height - 10) // 2 for colour in range(1, variant.colours + 1)]
        self.pegs = [canvas.row(cell.x - 13, top, (BLANK,)) for top in tops]
        self.slashes = [canvas.row(cell.x - 13, top, (BLANK,)) for top in tops]
        self.ring = [canvas.box(Box(0, 0, 1, 1), WHITE) for _ in range(4)]
        canvas.box(FOOTER, DARK)
        self.keys = canvas.legend(line(FOOTER, 1, 1))

    def show(self, notes: Notes, crossed: int) -> None:
        for grid in self.lines:
            grid.show(notes)
        for row, (pegs, _) in zip(self.rows, self.history):
            set_tiles(row, 0, [self._tile(peg, crossed) for peg in pegs])
        for colour, peg in enumerate(self.pegs, 1):
            set_tiles(peg, 0, (self._tile(colour, crossed),))
            set_tiles(self.slashes[colour - 1], 0, (SLASH if crossed >> colour & 1 else BLANK,))

    def point(self, colour: int, place: int, keys: str) -> None:
        cell, y = self.cell, self._top(colour)
        x, width = (cell.x + (place - 1) * cell.width, cell.width) if place else (cell.x - 15, 15)
        across, down = width + 1, cell.height + 1
        lying = (x, y, across, 1), (x, y + cell.height, across, 1)
        upright = (x, y, 1, down), (x + width, y, 1, down)
        for shape, side in zip(self.ring, lying + upright):
            shape.x, shape.y, shape.width, shape.height = side
        self.keys.show(keys)

    def _top(self, colour: int) -> int:
        top: int = _TOP + (self.colours - colour) * self.cell.height
        return top

    def _tile(self, peg: int, crossed: int) -> int:
        tile: int = peg + (self.sheet.ghosts if crossed >> peg & 1 else self.sheet.pegs)
        return tile if peg else HOLE


def _draw_marks(canvas: Canvas, x: int, pitch: int, history: "History") -> None:
    """Each row's marks stand in two lines of three."""
    bitmap = Bitmap(13, pitch * len(history) + 1, 4)
    for row, (_, (black, white)) in enumerate(history):
        fill(bitmap, 0, pitch * row, 13, 9, _TRAY)
        for mark, ink in enumerate([_BLACK] * black + [_WHITE] * white):
            fill(bitmap, 1 + mark % 3 * 4, pitch * row + 1 + mark // 3 * 4, 3, 3, ink)
    canvas.grid(Box(x, 2, bitmap.width, bitmap.height), bitmap, canvas.sprites.marks)
