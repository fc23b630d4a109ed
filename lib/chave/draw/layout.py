"""The regions of the screen. Screens name these boxes, and widgets draw inside them."""

from collections import namedtuple

Box = namedtuple("Box", "x y width height")

LINE = 10  # Lines of a paragraph are this far apart.
SCREEN = Box(0, 0, 160, 128)
HEADER = Box(0, 0, 160, 14)
FOOTER = Box(0, 115, 160, 13)
CORNER = Box(147, 0, 13, 14)  # The yellow flag and the low battery's sign stand here.
PAGE = Box(2, 16, 156, 97)
BODY = Box(6, 19, 148, 92)


def line(box: Box, number: int, pitch: int = LINE) -> Box:
    """One line of a box, counting from 0."""
    return Box(box.x, box.y + number * pitch, box.width, 11)
