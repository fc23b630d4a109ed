"""Fields set as on a combination lock: Left and Right choose one, Up and Down turn it."""

from chave.widgets.layout import Box
from chave.widgets.sprites import MORE_ABOVE, MORE_BELOW
from chave.widgets.theme import GOLD, SHADE, SLATE, WHITE
from hardware.keys import SIDEWAYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.widgets.canvas import Canvas


class Dials:
    def __init__(self, canvas: "Canvas", fields: list[Box]) -> None:
        self.chosen, self.fields = 0, fields
        for x, y, width, _ in fields:
            canvas.box(Box(x, y - 1, width, 13), SHADE)
        self.lit = canvas.box(Box(0, 0, 1, 13), SLATE)
        self.texts = [canvas.centred(field, WHITE) for field in fields]
        self.above = canvas.row(fields[0], (MORE_ABOVE,))
        self.below = canvas.row(fields[0], (MORE_BELOW,))

    def move(self, key: str) -> None:
        self.chosen = (self.chosen + SIDEWAYS.get(key, 0)) % len(self.fields)

    def show(self, values: list[str]) -> None:
        for text, value in zip(self.texts, values):
            text.show(value)
        x, y, width, _ = self.fields[self.chosen]
        self.lit.x, self.lit.y, self.lit.width = x, y - 1, width
        self.above.x = self.below.x = x + width // 2 - 5
        self.above.y, self.below.y = y - 12, y + 12


class ProgressBar:
    def __init__(self, canvas: "Canvas", box: Box) -> None:
        self._width = box.width
        canvas.box(box, SHADE)
        self._bar = canvas.box(Box(box.x, box.y, 1, box.height), GOLD)

    def show(self, percent: int) -> bool:
        """Says whether it moved. Each move costs a refresh, so it goes in steps."""
        width = self._width * percent // 100
        moved: bool = width >= self._bar.width + 6
        if moved:
            self._bar.width = width
        return moved
