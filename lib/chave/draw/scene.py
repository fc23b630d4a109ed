"""The whole screen: the open screen's canvas, what lies over it, and the card on top."""

from chave.draw.canvas import Canvas
from chave.draw.layout import CORNER, FOOTER, LINE, SCREEN, Box
from chave.draw.letters import wrap
from chave.draw.sprites import BATTERY, YELLOW_FLAG, Sprites
from chave.draw.theme import CREAM, DARK, GOLD, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Job, T


class Scene:
    front: Canvas
    cards: Canvas

    def __init__(self, sprites: Sprites) -> None:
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
        self.sprites.inks.clear()
        # The panel keeps its picture until it is refreshed.
        self.sprites.display.show(whole.layers)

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

    def show(self, percent: int) -> None:
        """Each move has to be sent to the panel, so it goes in tenths."""
        width, shape = self.width * (percent // 10) // 10, self.shape
        if width != (0 if shape.hidden else shape.width):
            shape.width, shape.hidden = max(1, width), not width

    def follow(self, job: "Job[T]") -> "Job[T]":
        """The same job, with its progress in view."""
        try:
            while True:
                self.show(percent := next(job))
                yield percent
        except StopIteration as end:
            result: T = end.value
            return result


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
