"""What screens draw on: layers, each on top of the last, placed by boxes."""

from displayio import Bitmap, Group, Palette, TileGrid
from vectorio import Rectangle

from chave.draw import layout
from chave.draw.layout import LINE, Box
from chave.draw.letters import CELL, FIRST_SPRITE, HEIGHT, WIDTHS, width_of, wrap
from chave.draw.sprites import Sprites, set_tiles
from chave.draw.text import CENTRE, LEFT, Text
from chave.draw.theme import CREAM, DARK, GOLD, NAVY, PAINTS, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code


class Canvas:
    def __init__(self, sprites: Sprites) -> None:
        self.sprites, self.layers = sprites, Group()

    def layer(self, scale: int = 1) -> "Canvas":
        """A canvas within this one, to be erased and drawn again apart from the rest."""
        canvas = Canvas(self.sprites)
        canvas.layers.scale = scale
        self.layers.append(canvas.layers)
        return canvas

    def erase(self) -> None:
        while len(self.layers):
            self.layers.pop()

    def erase_card(self) -> None:
        """A card's layers lie over each other, so the whole screen is quicker to send than each."""
        self.erase()
        self.sprites.display.repaint()

    def box(self, box: Box, colour: int) -> Rectangle:
        x, y, width, height = box
        shape = Rectangle(pixel_shader=self.sprites.paints, width=width, height=height, x=x, y=y)
        shape.color_index = 1 + PAINTS.index(colour)
        self.layers.append(shape)
        return shape

    def rounded(self, box: Box, colour: int) -> None:
        """Its parts don't overlap, since a refresh spends time on hidden pixels too."""
        x, y, width, height = box
        self.box(Box(x + 1, y, width - 2, height), colour)
        for side in (x, x + width - 1):
            self.box(Box(side, y + 1, 1, height - 2), colour)

    def grid(
        self, box: Box, bitmap: Bitmap, palette: Palette, across: int = 1, down: int = 1
    ) -> TileGrid:
        """The box is that of the first tile."""
        grid = TileGrid(
            bitmap, pixel_shader=palette, width=across, height=down, tile_width=box.width,
            tile_height=box.height, x=box.x, y=box.y,
        )  # fmt: skip
        self.layers.append(grid)
        return grid

    def row(self, x: int, y: int, tiles: "Code", palette: Palette | None = None) -> TileGrid:
        """Small sprites, side by side."""
        bitmap, palette = self.sprites.small.bitmap, palette or self.sprites.palette
        grid = self.grid(Box(x, y, 12, 11), bitmap, palette, len(tiles))
        set_tiles(grid, 0, tiles)
        return grid

    def text(self, box: Box, colour: int, align: int = LEFT, bold: bool = False) -> Text:
        """Room for words that change."""
        text = Text(self, box.width, box.height)
        text.layer = self.grid(box, text.bitmap, self.sprites.ink(colour))
        text.align, text.bold = align, bold
        return text

    def write(
        self, box: Box, colour: int, words: str, align: int = LEFT, bold: bool = False
    ) -> Text:
        """A line that stays, in no more room than it needs."""
        text = self.text(_narrowed(box, words, align, bold), colour, LEFT, bold)
        text.show(words)
        return text

    def legend(self, box: Box, words: str = "") -> Text:
        """A line on a dark ground, where the buttons are gold. Without words, it is room."""
        text = self.text(_narrowed(box, words, CENTRE) if words else box, WHITE)
        text.align, text.buttons = LEFT if words else CENTRE, True
        text.show(words)
        return text

    def paragraph(self, box: Box, colour: int, lines: list[bytes]) -> None:
        """Two lines share a bitmap, since a used heap may have no gap for more."""
        for first in range(0, len(lines), 2):
            some = lines[first : first + 2]
            room = Box(box.x, box.y + LINE * first, box.width, LINE * len(some) + 1)
            self.text(room, colour).show(b"\n".join(some).decode())

    def body(self, words: str) -> None:
        """The words of a page."""
        self.paragraph(layout.BODY, DARK, wrap(words, layout.BODY.width))

    def footer(self, keys: str) -> None:
        """What the buttons do."""
        self.box(layout.FOOTER, DARK)
        self.legend(layout.line(layout.FOOTER, 1, 1), keys)

    def page(self, title: str, keys: str, box: Box = layout.PAGE) -> None:
        self.box(layout.HEADER, NAVY)
        self.write(layout.line(layout.HEADER, 1, 1), CREAM, title, CENTRE, bold=True)
        self.rounded(box, CREAM)
        self.footer(keys)

    def picture(self, cell: int, x: int, y: int) -> TileGrid:
        """The sprite that a letter stands for: a button, a peg, a mark or a symbol."""
        sprites, number = self.sprites, cell - FIRST_SPRITE + 1
        if cell < FIRST_SPRITE:
            across = (WIDTHS[cell] + CELL - 1) // CELL
            grid = self.grid(Box(x, y, CELL, HEIGHT), sprites.font, sprites.ink(GOLD), across)
            set_tiles(grid, 0, range(cell - 32, cell - 32 + across))
            return grid
        if number <= 10:
            return self.row(x, y, (sprites.small.pegs + number,))
        return self.row(x, y, (25 + number,), sprites.marks if number <= 12 else None)


def _narrowed(box: Box, words: str, align: int, bold: bool = False) -> Box:
    width = max(1, min(box.width, width_of(words, bold)))
    return Box(box.x + (box.width - width) * align // 2, box.y, width, HEIGHT)
