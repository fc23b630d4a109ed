"""Counts drawn as bars."""

from chave.draw.canvas import Canvas
from chave.draw.layout import Box
from chave.draw.letters import tiny, width_of
from chave.draw.text import CENTRE
from chave.draw.theme import BRONZE, DARK, GOLD, GREEN, TRAY


def draw_wins(canvas: Canvas, box: Box, wins: list[int], rows: int, latest: bool = False) -> None:
    """The bar for the wins in that many rows. In a large box it has its count too."""
    pitch, large, count = box.width // len(wins), box.height > 40, wins[rows - 1]
    x, floor = box.x + (rows - 1) * pitch, box.y + box.height - 7
    height = max(1, count * (box.height - (18 if large else 8)) // max(1, max(wins)))
    colour = GREEN if latest else GOLD if large and count else TRAY
    canvas.box(Box(x + 1, floor - height, pitch - (2 if large else 1), height), colour)
    if pitch > 7 or latest:
        canvas.write(Box(x - 4, floor + 1, pitch + 9, 11), BRONZE, tiny(str(rows)), CENTRE)
    if large and count and width_of(str(count)) < pitch:
        canvas.write(Box(x, floor - height - 10, pitch, 11), DARK, str(count), CENTRE)
