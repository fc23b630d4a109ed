"""The notes, as a grid of colours by places. Like the palette, it runs upwards."""

from chave.widgets.layout import Box
from chave.widgets.theme import DARK, WHITE
from rules.variants import STANDARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import Noted
    from chave.widgets.board import Board
    from chave.widgets.canvas import Canvas
    from rules.variants import Variant

_BLACK_INK, _WHITE_INK, _DIM_INK = 8, 11, 15


class NotesGrid:
    """A block is a place where a colour may stand, and a dot one where it can't. A colour that is
    known to be in place has a white band.
    """

    def __init__(self, canvas: "Canvas", variant: "Variant", cell: Box) -> None:
        """`cell` is the top left one."""
        self.variant, self.cell, self.display = variant, cell, canvas.display
        box = Box(cell.x, cell.y, cell.width * variant.pegs + 1, cell.height * variant.colours + 1)
        self.bitmap = canvas.display.bitmap(box.width, box.height, 16)
        canvas.grid(box, self.bitmap, canvas.sprites.palette)

    def show(self, notes: "Noted | None") -> None:
        variant, bitmap, fill = self.variant, self.bitmap, self.display.fill
        width, height = self.cell.width, self.cell.height
        fill(bitmap, 0, 0, bitmap.width, bitmap.height, _DIM_INK)
        for colour in range(1, variant.colours + 1):
            y, ink = (
                1 + (variant.colours - colour) * height,
                1 + STANDARD.index(variant.palette[colour - 1]),
            )
            for slot in range(variant.pegs):
                x = 1 + slot * width
                if notes and not notes[2][colour] >> slot & 1:
                    fill(bitmap, x + width // 2 - 1, y + height // 2 - 1, 1, 1, _BLACK_INK)
                    continue
                fill(bitmap, x, y, width - 1, height - 1, ink)
                if notes and notes[1] >> slot & 1:
                    fill(bitmap, x, y + height // 2 - 1, width - 1, 1, _WHITE_INK)


def beside_palette(canvas: "Canvas", variant: "Variant", board: "Board") -> NotesGrid:
    """Each line of the grid stands by its colour in the palette."""
    width = 3 if variant.pegs > 4 else 4
    x = board.area.width - 1 - width * variant.pegs
    board.full_height = variant.colours == 10
    return NotesGrid(canvas, variant, Box(x, board.area.y - 1, width, board.sheet.height))


class NotesCorner(NotesGrid):
    """Stands in the top right corner. On its right is how many of each colour are known."""

    def __init__(self, canvas: "Canvas", variant: "Variant", board: "Board") -> None:
        width, height = (4 if variant.pegs > 4 else 5), min(8, 60 // variant.colours)
        x = 154 - width * variant.pegs
        board.area = Box(0, board.area.y, x - 5, board.area.height)  # A lit row ends at the notes.
        canvas.box(Box(x - 5, 0, 165 - x, height * variant.colours + 2), DARK)
        super().__init__(canvas, variant, Box(x, 0, width, height))
        self.heads, self.copies = [
            canvas.text(Box(left, height // 2 - 2, 4, 64), WHITE) for left in (x - 4, 156)
        ]
        self.heads.pitch = self.copies.pitch = height
        self.heads.show(_tiny([colour % 10 for colour in range(variant.colours + 1)], True))

    def show(self, notes: "Noted | None") -> None:
        super().show(notes)
        self.copies.show(_tiny(list(notes[3]), False) if notes else "")


def _tiny(numbers: list[int], zeros: bool) -> str:
    """A column of tiny digits, one for each colour, with the last colour's on top."""
    lines = [chr(0x2080 + number) if number or zeros else "" for number in numbers[1:]]
    lines.reverse()
    return "\n".join(lines)
