"""Words on the screen, in our own font, since the firmware's has no accents."""

from bitmaptools import blit, fill_region
from displayio import Bitmap

from chave.draw import letters
from chave.draw.letters import CELL, FIRST_BUTTON, FIRST_OTHER, FIRST_SPRITE, HEIGHT, WIDTHS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from chave.draw.canvas import Canvas

LEFT, CENTRE, RIGHT = 0, 1, 2  # So many halves of a line's spare room come before it.


class Text:
    """It costs a bit a pixel, where a Label costs 160 bytes a letter."""

    layer: "TileGrid"
    pitch = 10  # Lines are this far apart.
    spacing = 0  # With this, each letter is centred in a cell of that width.
    align = LEFT
    bold = buttons = False  # With `buttons`, the buttons' letters are sprites too.
    words, left, right = "", 0, 0  # The words shown lie between these two columns.
    pictures: "tuple[TileGrid, ...]" = ()

    def __init__(self, canvas: "Canvas", width: int, height: int) -> None:
        self.canvas, self.bitmap = canvas, Bitmap(width, height, 2)

    def show(self, words: str) -> None:
        if words == self.words:
            return
        bitmap = self.bitmap
        for picture in self.pictures:
            self.canvas.layers.remove(picture)
        if self.left < self.right:
            fill_region(bitmap, self.left, 0, self.right, bitmap.height, 0)
        self.words, self.left, self.right, self.pictures, y = words, bitmap.width, 0, (), 0
        for line in words.encode().split(b"\n"):
            if line and y < bitmap.height:
                self._draw(letters.cells(line, self.bold), y)
                self.canvas.sprites.display.meanwhile()
            y += self.pitch

    def _draw(self, line: bytes, y: int) -> None:
        bitmap, font, spacing = self.bitmap, self.canvas.sprites.font, self.spacing
        room, bold, widths = bitmap.width, self.bold, WIDTHS  # Locals are quicker on the board.
        x = self.align and max(0, room - letters.span(line, bold)) * self.align // 2
        self.left = min(self.left, x)
        for cell in line:
            width = widths[cell]
            if cell >= FIRST_BUTTON and (
                cell >= FIRST_SPRITE or (self.buttons and cell < FIRST_OTHER)
            ):
                self.pictures += (self.canvas.picture(cell, self.layer.x + x, self.layer.y + y),)
            elif cell > 32 and x < room:
                left, edge = (cell - 32) * CELL, x + (spacing - width) // 2 if spacing else x
                right = left + width - 1
                blit(bitmap, font, edge, y, x1=left, y1=0, x2=right, y2=HEIGHT, skip_source_index=0)
                if bold:
                    blit(
                        bitmap,
                        font,
                        edge + 1,
                        y,
                        x1=left,
                        y1=0,
                        x2=right,
                        y2=HEIGHT,
                        skip_source_index=0,
                    )
            x += spacing or (width + 1 if bold else width)
        self.right = min(room, max(self.right, x))
