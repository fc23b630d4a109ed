"""Our font in Adafruit's Label, for pages that can spare its heap and its time."""

from collections import namedtuple

from adafruit_display_text.bitmap_label import Label
from bitmaptools import blit
from displayio import Bitmap

from chave.draw.canvas import Canvas
from chave.draw.layout import Box
from chave.draw.letters import CELL, HEIGHT, WIDTHS, cells
from chave.draw.text import LEFT

# As fontio.Glyph, which some languages' firmware leaves out.
Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


class Font:
    """Has what adafruit_display_text asks of a font."""

    ascent, descent = 9, 2

    def __init__(self, strip: Bitmap) -> None:
        self.strip = strip

    def get_bounding_box(self) -> tuple[int, int]:
        return CELL, HEIGHT

    def get_glyph(self, number: int) -> Glyph:
        cell = cells(chr(number).encode())[0]
        width, left = WIDTHS[cell], (cell - 32) * CELL
        bitmap = Bitmap(width, HEIGHT, 2)
        blit(bitmap, self.strip, 0, 0, x1=left, y1=0, x2=left + width - 1, y2=HEIGHT)
        return Glyph(bitmap, 0, width, HEIGHT, 0, -self.descent, width, 0)


def draw_label(canvas: Canvas, box: Box, colour: int, words: str, align: int = LEFT) -> Label:
    """Setting the label's `text` changes its words."""
    label = Label(Font(canvas.sprites.font), text=words, color=colour)  # type: ignore[arg-type]
    label.anchor_point = align / 2, 0
    label.anchored_position = box.x + (box.width + 1) * align // 2, box.y
    canvas.layers.append(label)
    return label
