"""The screen, as layers: boxes, words and grids of tiles, each on top of the last.

Only what changed is sent to the panel, and each layer tracks its changes as one rectangle. So
things that change apart are separate layers, and nothing is stored again unless it differs.
"""

import bitmaptools
import board
from displayio import Bitmap, Group, Palette, TileGrid
from vectorio import Rectangle

from hardware import beside
from hardware.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Display:
    group, bitmap, grid, box, text = Group, Bitmap, TileGrid, Rectangle, Text

    def __init__(self, meanwhile: "Callable[[], None]") -> None:
        """Drawing is long work, and calls `meanwhile` between its steps."""
        self.meanwhile = meanwhile
        self.font = self.load(Bitmap(96, 110, 2), beside(__file__, "font.txt"))
        self._inks: dict[int, Palette] = {}
        self._panel = board.DISPLAY
        self._panel.auto_refresh = False  # It would show half-drawn screens.

    def show(self, layers: Group) -> None:
        self._panel.root_group, self._inks = layers, {}

    def repaint(self) -> None:
        """Has the next refresh send the whole screen once. When layers that lie over each other
        all change, sending each one's rectangle takes up to three times as long.
        """
        layers, self._panel.root_group = self._panel.root_group, Group()
        self._panel.root_group = layers

    def refresh(self) -> None:
        self.meanwhile()
        self._panel.refresh()  # Given a frame rate, it would skip every frame that comes late.
        self.meanwhile()

    def set_brightness(self, percent: int) -> None:
        self._panel.brightness = percent / 100

    def load(self, bitmap: Bitmap, path: str) -> Bitmap:
        """Reads a picture typed as text. A character's lowest bits are its pixel, so "." is 0.

        The last column is the line ends, and comes out blank.
        """
        with open(path, "rb") as file:
            bitmaptools.readinto(bitmap, file, 8)
        self.fill(bitmap, bitmap.width - 1, 0, 1, bitmap.height, 0)
        return bitmap

    def fill(self, bitmap: Bitmap, x: int, y: int, width: int, height: int, colour: int) -> None:
        bitmaptools.fill_region(bitmap, x, y, x + width, y + height, colour)

    def label(self, x: int, y: int, words: str, colour: int) -> Group:
        from hardware.label import label  # Late: the library's code takes 8 KB.

        return label(self.font, x, y, words, colour)

    def palette(self, colours: tuple[int, ...]) -> Palette:
        """The colours count from 1, and 0 is transparent."""
        palette = Palette(1 + len(colours))
        palette.make_transparent(0)
        for index, colour in enumerate(colours, 1):
            palette[index] = colour
        return palette

    def ink(self, colour: int) -> Palette:
        if colour not in self._inks:
            self._inks[colour] = self.palette((colour,))
        return self._inks[colour]
