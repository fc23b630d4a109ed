"""Fields set as on a combination lock: Left and Right choose one, Up and Down turn it."""

from chave.sprites import MORE_ABOVE, MORE_BELOW
from chave.theme import SHADE, SLATE, WHITE
from hardware.keys import SIDEWAYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Screen


class Dials:
    def __init__(self, screen: "Screen", fields: list[tuple[int, int, int]], chosen: int) -> None:
        """Each field is (x, y, width)."""
        display, sprites = screen.display, screen.app.sprites
        self.chosen = chosen
        self._fields = fields
        for x, y, width in fields:
            display.box(x, y - 1, width, 13, SHADE)
        self._lit = display.box(0, 0, 1, 13, SLATE)
        self._texts = [display.text(x, y, width, WHITE, display.CENTRE) for x, y, width in fields]
        self._above = sprites.sprite(0, 0, MORE_ABOVE)
        self._below = sprites.sprite(0, 0, MORE_BELOW)

    def move(self, key: str) -> None:
        self.chosen = (self.chosen + SIDEWAYS.get(key, 0)) % len(self._fields)

    def show(self, values: list[str]) -> None:
        for text, value in zip(self._texts, values):
            text.show(value)
        x, y, width = self._fields[self.chosen]
        self._lit.x, self._lit.y, self._lit.width = x, y - 1, width
        self._above.x = self._below.x = x + width // 2 - 5
        self._above.y, self._below.y = y - 12, y + 12
