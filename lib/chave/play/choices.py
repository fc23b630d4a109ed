"""A card of short choices in columns of three, low on the screen so that the board shows."""

from chave.draw.canvas import Canvas
from chave.draw.layout import FOOTER, Box
from chave.draw.text import CENTRE
from chave.draw.theme import CREAM, DARK, GOLD

DOWN_A_COLUMN = 3
_PITCH = 12


class Choices:
    def __init__(self, canvas: Canvas, names: list[str]) -> None:
        canvas.box(Box(0, 74, 160, 1), DARK)
        canvas.box(Box(0, 75, 160, 40), CREAM)
        self.bar = canvas.box(_place(0), GOLD)
        for first in range(0, len(names), DOWN_A_COLUMN):
            x, y, width, height = _place(first)
            column = canvas.text(Box(x, y, width, height + 2 * _PITCH), DARK, CENTRE)
            column.pitch = _PITCH
            column.show("\n".join(names[first : first + DOWN_A_COLUMN]))
        canvas.box(FOOTER, DARK)
        self.about = canvas.legend(Box(1, FOOTER.y + 1, 158, 11))

    def show(self, selected: int, about: str) -> None:
        self.bar.x, self.bar.y = _place(selected)[:2]
        self.about.show(about)


def _place(index: int) -> Box:
    column, row = divmod(index, DOWN_A_COLUMN)
    return Box(2 + 52 * column, 77 + _PITCH * row, 52, 11)
