"""The screen, as layers: boxes, lines of text and grids of tiles, each on top of the last.

Only what changed is sent to the panel, and each layer tracks its changes as one rectangle. So
things that change apart are separate layers, and nothing is stored again unless it differs.
"""

import gc

import adafruit_display_text
import bitmaptools
import board
import vectorio
from displayio import Bitmap, Group, Palette, TileGrid

from hardware.font import HEIGHT, Font, read_sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Text:
    """One line. It costs a bit a pixel, where a Label costs 160 bytes a letter."""

    layer: TileGrid

    def __init__(self, font: Font, width: int, align: int, meanwhile: "Callable[[], None]") -> None:
        self._meanwhile = meanwhile
        self.bitmap = Bitmap(width, HEIGHT, 2)
        self.words = ""
        self.font = font
        self.align = align
        self.left = self.right = 0

    def show(self, words: str, pitch: int = 0) -> None:
        """With a pitch, each letter is centred in a cell of that width. What follows a tab is set
        against the right edge.
        """
        if words == self.words:
            return
        bitmap, font = self.bitmap, self.font
        if self.right:
            bitmaptools.fill_region(bitmap, self.left, 0, self.right, HEIGHT, 0)
        x = self.left = self.align and max(0, bitmap.width - font.width(words)) * self.align // 2
        for letter in words:
            if letter == "\t":
                x = bitmap.width - font.width(words.partition(letter)[2])
            elif pitch:
                font.draw(bitmap, letter, x + (pitch - font.width(letter)) // 2)
                x += pitch
            else:
                x = font.draw(bitmap, letter, x)
        self.words, self.right = words, min(x, bitmap.width)
        self._meanwhile()


class Sheet:
    """Tiles typed as text (see font.read_sheet), and their colours from 1. 0 is transparent."""

    def __init__(self, width: int, height: int, path: str, colours: tuple[int, ...]) -> None:
        self.bitmap = read_sheet(path, width, height, 1 + len(colours))
        self.palette = Palette(1 + len(colours))
        self.palette.make_transparent(0)
        for index, colour in enumerate(colours, 1):
            self.palette[index] = colour

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        bitmaptools.fill_region(self.bitmap, x, y, x + width, y + height, colour)

    def grid(self, x: int, y: int, size: int, across: int, down: int, blank: int) -> TileGrid:
        """A grid of tiles that are `size` wide and as high as a line of text."""
        return TileGrid(
            self.bitmap, pixel_shader=self.palette, width=across, height=down, tile_width=size,
            tile_height=HEIGHT, default_tile=blank, x=x, y=y,
        )  # fmt: skip


class Display:
    load_sheet, group = Sheet, Group

    def __init__(self, meanwhile: "Callable[[], None]") -> None:
        """Drawing is long work, and calls `meanwhile` between its steps."""
        self._meanwhile = meanwhile
        self.font = Font()
        self._palettes: dict[int, Palette] = {}
        self._panel = board.DISPLAY
        self._panel.auto_refresh = False  # It would show half-drawn screens.

    def show(self, below: Group, above: Group) -> None:
        both = self._panel.root_group = Group()
        both.append(below)
        both.append(above)

    def refresh(self) -> None:
        self._meanwhile()
        self._panel.refresh()  # Given a frame rate, it would skip every frame that comes late.
        self._meanwhile()

    def set_brightness(self, percent: int) -> None:
        self._panel.brightness = percent / 100

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> vectorio.Rectangle:
        box = vectorio.Rectangle(
            pixel_shader=self.ink(colour), width=width, height=height, x=x, y=y
        )
        box.color_index = 1
        return box

    def text(self, x: int, y: int, width: int, colour: int, align: int) -> Text:
        text = Text(self.font, width, align, self._meanwhile)
        text.layer = TileGrid(text.bitmap, pixel_shader=self.ink(colour), x=x, y=y)
        return text

    def label(self, x: int, y: int, words: str, colour: int) -> Group:
        from adafruit_display_text.label import Label  # Late: its code takes 8 KB.

        # A Label's y is the middle of its capitals.
        return Label(self.font, text=words, color=colour, x=x, y=y + 5)  # type: ignore[arg-type]

    def wrap(self, words: str, width: int) -> list[str]:
        lines = []
        for paragraph in words.split("\n"):  # The library miscounts the line after a break.
            lines += adafruit_display_text.wrap_text_to_pixels(paragraph, width + 2, self.font)  # type: ignore[arg-type]
            self._meanwhile()
        gc.collect()  # The library makes garbage for every letter.
        return lines

    def ink(self, colour: int) -> Palette:
        if colour not in self._palettes:
            ink = self._palettes[colour] = Palette(2)
            ink.make_transparent(0)
            ink[1] = colour
        return self._palettes[colour]
