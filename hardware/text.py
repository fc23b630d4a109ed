"""Words on the screen, in our own font, since the firmware's has no accents."""

from bitmaptools import blit, fill_region
from displayio import Bitmap

from hardware.letters import (
    ACROSS,
    CELL,
    FIRST_BUTTON,
    HEIGHT,
    LAST_BUTTON,
    PICTURES,
    WIDTHS,
    cells,
    span,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from displayio import Group, TileGrid

    class Screen(Protocol):
        font: Bitmap

        def meanwhile(self) -> None: ...

    class Host(Protocol):
        """What a text is drawn on. It adds the sprite that a cell stands for."""

        layers: Group

        @property
        def display(self) -> Screen: ...

        def picture(self, cell: int, x: int, y: int) -> TileGrid: ...


class Text:
    """It costs a bit a pixel, where a Label costs 160 bytes a letter."""

    layer: "TileGrid"
    pitch = 10  # Lines are this far apart.
    spacing = 0  # With this, each letter is centred in a cell of that width.
    align = 0  # 0 is to the left, 1 centred, and 2 to the right.
    bold = buttons = False  # With `buttons`, the buttons' letters are sprites too.
    words, left, right = "", 0, 0  # The words shown lie between these two columns.
    pictures: "tuple[TileGrid, ...]" = ()

    def __init__(self, host: "Host", width: int, height: int) -> None:
        self.host, self.bitmap = host, Bitmap(width, height, 2)

    def show(self, words: str) -> None:
        if words == self.words:
            return
        bitmap = self.bitmap
        for picture in self.pictures:
            self.host.layers.remove(picture)
        if self.left < self.right:
            fill_region(bitmap, self.left, 0, self.right, bitmap.height, 0)
        self.words, self.left, self.right, self.pictures, y = words, bitmap.width, 0, (), 0
        for line in words.encode().split(b"\n"):
            if line and y < bitmap.height:
                self._draw(cells(line, self.bold), y)
                self.host.display.meanwhile()
            y += self.pitch

    def _draw(self, line: bytes, y: int) -> None:
        bitmap, font, bold, spacing = self.bitmap, self.host.display.font, self.bold, self.spacing
        room, first_picture = bitmap.width, FIRST_BUTTON if self.buttons else PICTURES
        x = self.align and max(0, room - span(line, bold)) * self.align // 2
        self.left = min(self.left, x)
        for cell in line:
            width = WIDTHS[cell]
            if cell >= first_picture and not LAST_BUTTON < cell < PICTURES:
                self.pictures += (self.host.picture(cell, self.layer.x + x, self.layer.y + y),)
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
