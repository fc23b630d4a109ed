"""The menu's picture: the key, and under it one card of a ring of cards."""

from chave.draw.canvas import Canvas
from chave.draw.layout import Box, line
from chave.draw.sprites import HOLE, load, palette_of
from chave.draw.text import CENTRE, RIGHT
from chave.draw.theme import BRONZE, CREAM, DARK, DIM, GOLD, LIT, NAVY, NIGHT

ROWS_ON_A_CARD = 4
_ROWS = Box(10, 61, 141, 11)


class Carousel:
    def __init__(self, canvas: Canvas, count: int, keys: str) -> None:
        canvas.grid(Box(16, 1, 128, 40), load("logo"), palette_of((GOLD, BRONZE, CREAM)))
        for tooth in range(4):
            canvas.row(80 + 14 * tooth, 33, (HOLE + 1 + tooth,))
        for x, arrow in ((0, "◀"), (155, "▶")) if count > 1 else ():
            canvas.box(Box(x, 54, 5, 46), NAVY)
            canvas.write(Box(x + 1, 71, 4, 11), GOLD, arrow)
        self.left = 82 - 4 * count
        for index in range(count):
            canvas.box(Box(self.left + 8 * index, 110, 4, 3), DIM)
        self.dot = canvas.box(Box(0, 110, 4, 3), GOLD if count > 1 else NIGHT)
        canvas.box(Box(7, 46, 146, 13), LIT)
        canvas.box(Box(7, 59, 146, 48), CREAM)
        self.title = canvas.text(Box(20, 47, 120, 11), CREAM, CENTRE, bold=True)
        self.bar = canvas.box(Box(8, 0, 144, 11), GOLD)
        self.face = canvas.layer()
        canvas.footer(keys)

    def turn_to(self, index: int, title: str, rows: list[tuple[str, list[int], str]]) -> None:
        """Each row has a name, some tiles, and a remark at its right."""
        self.dot.x, face = self.left + 8 * index, self.face
        self.title.show(title)
        face.erase()
        self.pitch = 11 if len(rows) > 3 else 14
        self.top = _ROWS.y + (44 - self.pitch * len(rows) + self.pitch - 11) // 2
        for number, (name, tiles, remark) in enumerate(rows):
            box = line(Box(_ROWS.x, self.top, _ROWS.width, 11), number, self.pitch)
            face.write(box, DARK, name)
            if len(tiles) == 1:  # A face is pale, and needs a backing.
                face.box(Box(117, box.y, 13, 11), NAVY)
            if tiles:
                face.row(130 - 12 * len(tiles), box.y, tiles)
            if remark:
                face.write(box, BRONZE, remark, RIGHT)

    def select(self, number: int) -> None:
        self.bar.y = self.top + number * self.pitch
