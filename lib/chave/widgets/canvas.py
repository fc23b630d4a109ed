"""What screens and widgets draw on: layers, each on top of the last, placed by boxes."""

from chave.widgets import layout
from chave.widgets.layout import LINE, TILE, Box
from chave.widgets.sprites import BATTERY, BLANK, set_tiles
from chave.widgets.theme import GOLD, GREY, NIGHT, SHADE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid
    from vectorio import Rectangle

    from chave.widgets.sprites import Sprites
    from hardware.display import Display, Text
    from rules import Code

CENTRE, RIGHT = 1, 2  # Text is otherwise aligned to the left.


class Canvas:
    def __init__(self, display: "Display", sprites: "Sprites") -> None:
        self.display, self.sprites, self.font = display, sprites, display.font
        self.layers = display.group()
        self._overlay: Canvas | None = None
        self._battery: TileGrid | None = None

    def clear(self) -> None:
        """Lets go of every layer. The panel keeps its picture until the next refresh."""
        self.layers, self._battery = self.display.group(), None
        self._overlay = Canvas(self.display, self.sprites)
        self.display.show(self.layers, self._overlay.layers)
        self.box(layout.SCREEN, NIGHT)

    def overlay(self) -> "Canvas":
        """What is drawn there stays above whatever is drawn here later."""
        assert self._overlay
        return self._overlay

    def erase(self) -> None:
        while len(self.layers):
            self.layers.pop()

    def show_battery(self, low: bool) -> bool:
        """Says whether that changed anything. Every screen leaves its top right corner for it."""
        if low == (self._battery is not None and self._battery[0] == BATTERY):
            return False
        if self._battery is None:
            self._battery = self.grid(layout.BATTERY, 1)
        self._battery[0] = BATTERY if low else BLANK
        return True

    def box(self, box: Box, colour: int) -> "Rectangle":
        shape = self.display.box(box.x, box.y, box.width, box.height, colour)
        self.layers.append(shape)
        return shape

    def text(self, box: Box, colour: int, words: str = "", align: int = 0) -> "Text":
        text = self.display.text(box.x, box.y, box.width, colour, align)
        self.layers.append(text.layer)
        text.show(words)
        return text

    def centred(self, box: Box, colour: int, words: str = "") -> "Text":
        return self.text(box, colour, words, CENTRE)

    def big_text(self, box: Box, colour: int, words: str, scale: int, align: int = 0) -> None:
        width = self.font.width(words)
        x = box.x + box.width * align // 2 - width * scale * align // 2
        text = self.display.text(0, 0, width, colour, 0)
        text.show(words)
        group = self.display.group(x=x, y=box.y + 2 * bool(align), scale=scale)
        group.append(text.layer)
        self.layers.append(group)

    def heading(self, words: str) -> None:
        self.box(layout.HEADER, SHADE)
        self.text(layout.at(4, 1, min(150, self.font.width(words))), GOLD, words)

    def label_heading(self, words: str) -> None:
        self.layers.append(self.display.label(4, 4, words, GOLD))

    def footer(self, words: str = "") -> "Text":
        """What the buttons do."""
        return self.centred(layout.FOOTER, GREY, words)

    def paragraph(self, box: Box, words: str, colour: int, gap: int = 0) -> Box:
        """Gives the room that is left below it, after a `gap` in tenths of a line."""
        y = box.y
        for line in self.display.wrap(words, box.width):
            if line:
                self.text(layout.at(box.x, y, min(box.width, self.font.width(line))), colour, line)
            y += LINE if line else LINE // 2
        return layout.at(box.x, y + gap * LINE // 10, box.width)

    def grid(self, box: Box, across: int, down: int = 1) -> "TileGrid":
        grid = self.sprites.sheet.grid(box.x, box.y, TILE, across, down, BLANK)
        self.layers.append(grid)
        return grid

    def row(self, box: Box, tiles: "Code") -> "TileGrid":
        grid = self.grid(box, len(tiles))
        set_tiles(grid, 0, tiles)
        return grid

    def two_lines(self, name: str, box: Box) -> tuple[str, str]:
        """Splits a name at a space if both halves then fit, or else where the line is full."""
        full = self.font.letters_that_fit(name, box.width)
        space = name.rfind(" ", 0, full) + 1
        if full < len(name) and space and self.font.width(name[space:]) <= box.width:
            full = space
        return name[:full], name[full:]
