"""The notes, as a grid of colours by places. Like the palette, it runs upwards."""

from displayio import Bitmap

from chave.draw.canvas import Canvas
from chave.draw.layout import Box
from chave.draw.letters import tiny
from chave.draw.solo_board import SoloBoard
from chave.draw.sprites import fill
from chave.draw.theme import DARK, WHITE
from rules.deduction.notes import Notes
from rules.variants import STANDARD, Variant

_BLACK_INK, _WHITE_INK, _DIM_INK = 8, 11, 15


class NotesGrid:
    """A block is a place where a colour may stand, and a dot one where it can't. A colour that is
    known to be in place has a white band, edged with black so that it shows on yellow.
    """

    def __init__(self, canvas: Canvas, variant: Variant, cell: Box, only: int = 0) -> None:
        """`cell` is the top left one. The grid may have `only` the line of one colour."""
        self.variant, self.cell = variant, cell
        self.colours = (only,) if only else range(variant.colours, 0, -1)
        width, height = cell.width * variant.pegs + 1, cell.height * len(self.colours) + 1
        self.bitmap = Bitmap(width, height, 16)
        canvas.grid(Box(cell.x, cell.y, width, height), self.bitmap, canvas.sprites.palette)

    def show(self, notes: Notes | None) -> None:
        variant, bitmap = self.variant, self.bitmap
        width, height = self.cell.width, self.cell.height
        dot = 1 if width < 8 else 2
        fill(bitmap, 0, 0, bitmap.width, bitmap.height, _DIM_INK)
        for number, colour in enumerate(self.colours):
            y = 1 + number * height
            middle = y + (height - dot - 1) // 2
            ink = 1 + STANDARD.index(variant.palette[colour - 1])
            for slot in range(variant.pegs):
                x = 1 + slot * width
                if notes and not notes.slots[colour] >> slot & 1:
                    fill(bitmap, x + (width - dot - 1) // 2, middle, dot, dot, _BLACK_INK)
                    continue
                fill(bitmap, x, y, width - 1, height - 1, ink)
                if notes and notes.placed >> slot & 1:
                    fill(bitmap, x, middle - 1, width - 1, dot + 2, _BLACK_INK)
                    fill(bitmap, x, middle, width - 1, dot, _WHITE_INK)


def beside_palette(
    canvas: Canvas, variant: Variant, board: SoloBoard, margin: int = 1
) -> NotesGrid:
    """Each line of the grid stands by its colour in the palette."""
    width = 3 if variant.pegs > 4 else 4
    x = board.area.width - margin - width * variant.pegs
    board.full_height = variant.colours == 10
    return NotesGrid(canvas, variant, Box(x, board.area.y - 1, width, board.sheet.height))


def draw_with_copies(canvas: Canvas, variant: Variant, board: SoloBoard, notes: Notes) -> None:
    """As `beside_palette`, with how many of each colour are known between the two."""
    beside_palette(canvas, variant, board, margin=6).show(notes)
    area, pitch = board.area, board.sheet.height
    copies = canvas.text(Box(area.width - 4, area.y + 3, 4, pitch * variant.colours), WHITE)
    copies.pitch = pitch
    copies.show(_copies(notes))


class NotesCorner(NotesGrid):
    """Stands in the top right corner. On its right is how many of each colour are known."""

    def __init__(self, canvas: Canvas, variant: Variant, board: SoloBoard) -> None:
        width, height = (4 if variant.pegs > 4 else 5), min(8, 60 // variant.colours)
        x = 154 - width * variant.pegs
        board.area = Box(0, board.area.y, x - 5, board.area.height)  # A lit row ends at the notes.
        canvas.box(Box(x - 5, 0, 165 - x, height * variant.colours + 2), DARK)
        super().__init__(canvas, variant, Box(x, 0, width, height))
        self.heads, self.copies = [
            canvas.text(Box(left, height // 2 - 2, 4, 64), WHITE) for left in (x - 4, 156)
        ]
        self.heads.pitch = self.copies.pitch = height
        self.heads.show(_column([str(colour % 10) for colour in range(variant.colours + 1)]))

    def show(self, notes: Notes | None) -> None:
        super().show(notes)
        self.copies.show(_copies(notes) if notes else "")


def _copies(notes: Notes) -> str:
    return _column([str(least or "") for least in notes.least])


def _column(digits: list[str]) -> str:
    """They go by colour, and the last colour's is on top."""
    return tiny("\n".join(reversed(digits[1:])))
