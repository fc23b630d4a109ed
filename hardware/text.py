"""Words on the screen, in our own font, since the firmware's has no accents."""

from bitmaptools import blit, fill_region
from displayio import Bitmap

from hardware.letters import ACROSS, BUTTONS, CELL, HEIGHT, PICTURES, WIDTHS, cells, width_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group, TileGrid

    from hardware.display import Display

    Picture = Callable[[int, int, int], TileGrid]  # It makes a cell's sprite at an x and a y.


class Text:
    """It costs a bit a pixel, where a Label costs 160 bytes a letter."""

    layer: "TileGrid"
    pitch = 10  # Lines are this far apart.
    spacing = 0  # With this, each letter is centred in a cell of that width.
    align = 0  # 0 is to the left, 1 centred, and 2 to the right.
    bold = buttons = False  # With `buttons`, the buttons' letters are sprites too.

    def __init__(
        self, display: "Display", layers: "Group", width: int, height: int, picture: "Picture"
    ) -> None:
        self.display, self.layers, self.picture = display, layers, picture
        self.bitmap = Bitmap(width, height, 2)
        self.pictures: list[TileGrid] = []
        self.words, self.left, self.right = "", width, 0

    def show(self, words: str) -> None:
        if words == self.words:
            return
        bitmap = self.bitmap
        while self.pictures:
            self.layers.remove(self.pictures.pop())
        if self.left < self.right:
            fill_region(bitmap, self.left, 0, self.right, bitmap.height, 0)
        self.words, self.left, self.right, y = words, bitmap.width, 0, 0
        for line in words.split("\n"):
            if line and y < bitmap.height:
                self._draw(line, y)
                self.display.meanwhile()
            y += self.pitch

    def _draw(self, line: str, y: int) -> None:
        bitmap, font, bold, spacing = self.bitmap, self.display.font, self.bold, self.spacing
        room = bitmap.width
        x = self.align and max(0, room - width_of(line, bold)) * self.align // 2
        self.left = min(self.left, x)
        for cell in cells(line, bold):
            width = WIDTHS[cell]
            if cell >= PICTURES or (self.buttons and cell in BUTTONS):
                self.pictures.append(self.picture(cell, self.layer.x + x, self.layer.y + y))
            elif cell > 32 and x < room:
                left, top = cell % ACROSS * CELL, (cell // ACROSS - 2) * HEIGHT
                start = x + (spacing and (spacing - width) // 2)
                for edge in range(start, start + 1 + bold):  # Bold is drawn twice.
                    blit(
                        bitmap, font, edge, y, x1=left, y1=top, x2=left + width - 1,
                        y2=top + HEIGHT, skip_source_index=0,
                    )  # fmt: skip
            x += spacing or width + bold
        self.right = min(room, max(self.right, x))
