"""Our font in Adafruit's Label, for words that are drawn once and can spare the heap."""

from collections import namedtuple

from adafruit_display_text.label import Label

from hardware.letters import CELL, HEIGHT, WIDTHS, cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

# As fontio.Glyph, which some languages' firmware leaves out.
Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


class Font:
    """Has what adafruit_display_text asks of a font."""

    ascent, descent = 9, 2

    def __init__(self, bitmap: "Bitmap") -> None:
        self.bitmap = bitmap

    def get_bounding_box(self) -> tuple[int, int]:
        return CELL, HEIGHT

    def get_glyph(self, number: int) -> Glyph:
        cell = cells(chr(number).encode())[0]
        return Glyph(self.bitmap, cell - 32, CELL, HEIGHT, 0, -self.descent, WIDTHS[cell], 0)


def label(font: "Bitmap", x: int, y: int, words: str, colour: int) -> Label:
    # A Label's y is the middle of its capitals.
    return Label(Font(font), text=words, color=colour, x=x, y=y + 5)  # type: ignore[arg-type]
