"""Our own pixel font, since the firmware's has no accents. The letters are drawn in font.txt."""

from collections import namedtuple

import bitmaptools
from displayio import Bitmap

from hardware import beside

HEIGHT = 11
_CELL = 6
_ACROSS = 16
# The cells that follow ASCII. The buttons' pictures take several each: Ⓢ is Select, Ⓟ is Start.
_EXTRA = "…áàâãçéêíóôõúü◀▶·ÁÀÂÃÇÉÊÍÓÔÕÚÜ↕●→Ⓐ Ⓑ Ⓢ  Ⓟ   ↔ ⇧º"
# Each cell's width with the gap after it, as a base-36 digit: a line here for each row of cells.
_WIDTHS = (
    "3246666233463424"
    "5555555555234545"
    "6666655664565666"
    "6666666666634345"
    "3555554552353655"
    "5545454655542456"
    "5555555355555442"
    "6666655466666656"
    "a3a3g33o33383643"
)

# As fontio.Glyph, which some languages' firmware leaves out.
Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


def read_sheet(path: str, width: int, height: int, colours: int) -> Bitmap:
    """Loads a picture typed as text. A character's lowest bits are its pixel: "." is 0, "#" is 1.

    The last column is the line ends, and comes out blank.
    """
    sheet = Bitmap(width, height, colours)
    with open(path, "rb") as file:
        bitmaptools.readinto(sheet, file, 8)
    bitmaptools.fill_region(sheet, width - 1, 0, width, height, 0)
    return sheet


class Font:
    """Has what adafruit_display_text asks of a font, and can draw straight into a bitmap too."""

    ascent = 9
    descent = 2

    def __init__(self) -> None:
        rows = len(_WIDTHS) // _ACROSS
        self.sheet = read_sheet(beside(__file__, "font.txt"), _ACROSS * _CELL, rows * HEIGHT, 2)
        self.widths = bytes([int(digit, 36) for digit in _WIDTHS])

    def get_bounding_box(self) -> tuple[int, int]:
        return _CELL, HEIGHT

    def get_glyph(self, number: int) -> Glyph:
        cell = cell_of(chr(number))
        return Glyph(self.sheet, cell, _CELL, HEIGHT, 0, -self.descent, self.widths[cell], 0)

    def width(self, text: str) -> int:
        width = -1  # The gap after the last letter doesn't count.
        for letter in text:
            width += self.widths[cell_of(letter)]
        return max(0, width)

    def letters_that_fit(self, text: str, width: int) -> int:
        for count, letter in enumerate(text):
            width -= self.widths[cell_of(letter)]
            if width < -1:
                return count
        return len(text)

    def draw(self, bitmap: Bitmap, letter: str, x: int) -> int:
        """Draws one letter, and gives the x of the next."""
        cell = cell_of(letter)
        left, top, width = cell % _ACROSS * _CELL, cell // _ACROSS * HEIGHT, self.widths[cell]
        if letter != " " and x < bitmap.width:
            bitmaptools.blit(
                bitmap, self.sheet, x, 0, x1=left, y1=top, x2=left + width, y2=top + HEIGHT
            )
        return x + width


def cell_of(letter: str) -> int:
    if " " <= letter <= "~":
        return ord(letter) - 32
    extra = _EXTRA.find(letter)
    return cell_of("?") if extra < 0 else 95 + extra
