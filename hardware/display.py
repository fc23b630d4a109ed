"""The screen, as layers: boxes, lines of text and grids of tiles, each on top of the last.

Only what changed is sent to the panel, and each layer tracks its changes as one rectangle. So
things that change apart are separate layers, and nothing is stored again unless it differs.
"""

import bitmaptools
import board
import vectorio
from adafruit_display_text import wrap_text_to_pixels
from adafruit_display_text.label import Label
from displayio import Bitmap, Group, Palette, TileGrid

from hardware.font import HEIGHT, Font, read_sheet


class Text:
    """One line. It costs a bit a pixel, where a Label costs 160 bytes a letter."""

    def __init__(self, font: Font, width: int, align: int) -> None:
        self.bitmap = Bitmap(width, HEIGHT, 2)
        self.words = ""
        self._font = font
        self._align = align
        self._left = self._right = 0

    def show(self, words: str, pitch: int = 0) -> None:
        """With a pitch, each letter is centred in a cell of that width."""
        if words == self.words:
            return
        bitmap, font = self.bitmap, self._font
        if self._right:
            bitmaptools.fill_region(bitmap, self._left, 0, self._right, HEIGHT, 0)
        x = self._left = self._align and max(0, bitmap.width - font.width(words)) * self._align // 2
        for letter in words:
            if pitch:
                font.draw(bitmap, letter, x + (pitch - font.width(letter)) // 2)
                x += pitch
            else:
                x = font.draw(bitmap, letter, x)
        self.words, self._right = words, min(x, bitmap.width)


class Sheet:
    """Tiles and their colours. Colour 0 is transparent."""

    def __init__(self, width: int, height: int, colours: int, path: str = "") -> None:
        self.bitmap = (
            read_sheet(path, width, height, colours) if path else Bitmap(width, height, colours)
        )
        self.palette = Palette(colours)
        self.palette.make_transparent(0)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        bitmaptools.fill_region(self.bitmap, x, y, x + width, y + height, colour)


class Display:
    CENTRE, RIGHT = 1, 2  # Alignments. The default is left.
    Sheet = Sheet

    def __init__(self) -> None:
        self.font = Font()
        self.layers = Group()
        self._inks: dict[int, Palette] = {}
        self._panel = board.DISPLAY
        self._panel.auto_refresh = False  # It would show half-drawn screens.

    def clear(self, colour: int) -> None:
        """Lets go of every layer. The panel keeps its picture until the next refresh."""
        self.layers = self._panel.root_group = Group()
        self.box(0, 0, self._panel.width, self._panel.height, colour)

    def refresh(self) -> None:
        self._panel.refresh()  # Given a frame rate, it would skip every frame that comes late.

    def set_brightness(self, percent: int) -> None:
        self._panel.brightness = percent / 100

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> vectorio.Rectangle:
        box = vectorio.Rectangle(
            pixel_shader=self._ink(colour), width=width, height=height, x=x, y=y, color_index=1
        )
        self.layers.append(box)
        return box

    def text(self, x: int, y: int, width: int, colour: int, align: int = 0) -> Text:
        text = Text(self.font, width, align)
        self.layers.append(TileGrid(text.bitmap, pixel_shader=self._ink(colour), x=x, y=y))
        return text

    def heading(self, x: int, y: int, words: str, colour: int, scale: int = 1) -> None:
        # A Label's y is the middle of its capitals.
        label = Label(self.font, text=words, color=colour, x=x, y=y + 5 * scale, scale=scale)
        self.layers.append(label)

    def tiles(
        self, sheet: Sheet, corner: tuple[int, int], size: int, across: int, down: int, blank: int
    ) -> TileGrid:
        """A grid of tiles that are `size` wide and as high as a line of text."""
        grid = TileGrid(
            sheet.bitmap,
            pixel_shader=sheet.palette,
            width=across,
            height=down,
            tile_width=size,
            tile_height=HEIGHT,
            default_tile=blank,
            x=corner[0],
            y=corner[1],
        )
        self.layers.append(grid)
        return grid

    def wrap(self, words: str, width: int) -> list[str]:
        lines = []
        for paragraph in words.split("\n"):  # The library miscounts the line after a break.
            lines += wrap_text_to_pixels(paragraph, width + 2, self.font)
        return lines

    def _ink(self, colour: int) -> Palette:
        if colour not in self._inks:
            ink = self._inks[colour] = Palette(2)
            ink.make_transparent(0)
            ink[1] = colour
        return self._inks[colour]
