"""Fields set as on a combination lock: Left and Right choose one, Up and Down turn it."""

from chave.draw.canvas import Canvas
from chave.draw.layout import Box
from chave.draw.text import CENTRE
from chave.draw.theme import BRONZE, DARK, GOLD, LIT, TRAY
from hardware.keys import SIDEWAYS


class Dials:
    def __init__(self, canvas: Canvas, fields: list[Box]) -> None:
        self.chosen, self.fields = 0, fields
        for x, y, width, _ in fields:
            canvas.box(Box(x, y - 1, width, 13), TRAY)
        self.lit = canvas.box(Box(0, 0, 1, 13), GOLD)
        self.texts = [canvas.text(field, DARK, CENTRE) for field in fields]
        self.arrows = [canvas.write(fields[0], BRONZE, arrow).layer for arrow in "▲▼"]
        self.lines = [canvas.text(Box(4, y, 152, 11), LIT, CENTRE) for y in (78, 88, 98)]

    def move(self, key: str) -> None:
        self.chosen = (self.chosen + SIDEWAYS.get(key, 0)) % len(self.fields)

    def show(self, values: list[str], about: str = "") -> None:
        for text, words in zip(self.texts + self.lines, values + about.split("\n")):
            text.show(words)
        x, y, width, _ = self.fields[self.chosen]
        self.lit.x, self.lit.y, self.lit.width = x, y - 1, width
        above, below = self.arrows
        above.x = below.x = x + width // 2 - 2
        above.y, below.y = y - 11, y + 7
