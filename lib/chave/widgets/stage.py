"""The whole screen: the open screen's canvas, what lies over it, and the card on top."""

from chave.widgets.canvas import Canvas
from chave.widgets.layout import CORNER, FOOTER, LINE, SCREEN, Box
from chave.widgets.sprites import BATTERY, YELLOW_FLAG
from chave.widgets.theme import CREAM, DARK, GOLD, NIGHT
from hardware.letters import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.widgets.sprites import Sprites


class Stage:
    front: Canvas
    cards: Canvas

    def __init__(self, sprites: "Sprites") -> None:
        self.sprites = sprites
        self.clear()

    def clear(self, keep: bool = False) -> None:
        """With `keep`, the next screen draws over the last whole one, whose code can still go."""
        if keep:
            self.canvas = self.front
            self.front.erase()
            if len(self.cards.layers):
                self.cards.erase_card()
            return
        whole = Canvas(self.sprites)
        whole.box(SCREEN, NIGHT)
        self.canvas, self.front, self.corner, self.cards = [whole.layer() for _ in range(4)]
        whole.display.show(whole.layers)  # The panel keeps its picture until the next refresh.

    def show_battery(self, low: bool) -> bool:
        """Says whether that changed anything."""
        if low == bool(len(self.corner.layers)):
            return False
        self.corner.erase()
        if low:
            draw_sign(self.corner, BATTERY)
        return True


class Bar:
    """Fills from the left, for a hold or for work under way."""

    def __init__(self, canvas: Canvas, box: Box) -> None:
        self.width, self.shape = box.width, canvas.box(box, GOLD)
        self.shape.hidden = True

    def show(self, percent: int) -> bool:
        """Says whether it moved. Each move costs a refresh, so it goes in tenths."""
        width, shape = self.width * (percent // 10) // 10, self.shape
        if width == (0 if shape.hidden else shape.width):
            return False
        shape.width, shape.hidden = max(1, width), not width
        return True


def draw_sign(canvas: Canvas, tile: int = YELLOW_FLAG) -> None:
    canvas.box(CORNER, DARK)
    canvas.row(CORNER.x + 1, 2, (tile,))


def draw_card(canvas: Canvas, words: str, keys: str = "") -> int:
    """Lays words over the bottom of the screen, above their keys if any. Gives its top edge."""
    lines = wrap(words, 155)
    height = LINE * len(lines) + 4
    top: int = (FOOTER.y if keys else SCREEN.height) - height
    canvas.box(Box(0, top - 1, 160, 1), DARK)
    canvas.box(Box(0, top, 160, height), CREAM)
    canvas.paragraph(Box(3, top + 1, 156, height), DARK, lines)
    if keys:
        canvas.footer(keys)
    return top - 1


def draw_bar(canvas: Canvas) -> Bar:
    return Bar(canvas, Box(0, FOOTER.y - 1, 160, 2))
