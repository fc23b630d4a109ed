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
        self.fields = fields
        for x, y, width in fields:
            display.box(x, y - 1, width, 13, SHADE)
        self.lit = display.box(0, 0, 1, 13, SLATE)
        self.texts = [display.text(x, y, width, WHITE, display.CENTRE) for x, y, width in fields]
        self.above = sprites.sprite(0, 0, MORE_ABOVE)
        self.below = sprites.sprite(0, 0, MORE_BELOW)

    def move(self, key: str) -> None:
        self.chosen = (self.chosen + SIDEWAYS.get(key, 0)) % len(self.fields)

    def show(self, values: list[str]) -> None:
        for text, value in zip(self.texts, values):
            text.show(value)
        x, y, width = self.fields[self.chosen]
        self.lit.x, self.lit.y, self.lit.width = x, y - 1, width
        self.above.x = self.below.x = x + width // 2 - 5
        self.above.y, self.below.y = y - 12, y + 12
