"""What screens and widgets draw on: layers, each on top of the last, placed by boxes."""

from chave.widgets import layout
from chave.widgets.layout import LINE, Box
from chave.widgets.sprites import set_tiles
from chave.widgets.theme import CREAM, DARK, GOLD, NAVY, PAINTS, WHITE
from hardware.letters import CELL, HEIGHT, PICTURES, WIDTHS, width_of, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap, Palette, TileGrid
    from vectorio import Rectangle

    from chave.widgets.sprites import Sprites
    from hardware.text import Text
    from rules import Code

CENTRE, RIGHT = 1, 2  # Text is otherwise aligned to the left.


class Canvas:
    def __init__(self, sprites: "Sprites") -> None:
        self.sprites, self.display = sprites, sprites.display
        self.layers = self.display.group()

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
        self.display.repaint()

    def box(self, box: Box, colour: int) -> "Rectangle":
        x, y, width, height = box
        shape = self.display.box(
            pixel_shader=self.sprites.paints, width=width, height=height, x=x, y=y
        )
        shape.color_index = 1 + PAINTS.index(colour)
        self.layers.append(shape)
        return shape

    def rounded(self, box: Box, colour: int) -> None:
        x, y, width, height = box
        self.box(Box(x + 1, y, width - 2, height), colour)
        self.box(Box(x, y + 1, width, height - 2), colour)

    def grid(
        self, box: Box, bitmap: "Bitmap", palette: "Palette", across: int = 1, down: int = 1
    ) -> "TileGrid":
        """The box is that of the first tile."""
        grid = self.display.grid(
            bitmap, pixel_shader=palette, width=across, height=down, tile_width=box.width,
            tile_height=box.height, x=box.x, y=box.y,
        )  # fmt: skip
        self.layers.append(grid)
        return grid

    def row(self, x: int, y: int, tiles: "Code", palette: "Palette | None" = None) -> "TileGrid":
        """Small sprites, side by side."""
        sprites, across = self.sprites, len(tiles)
        grid = self.grid(
            Box(x, y, 12, 11), sprites.small.bitmap, palette or sprites.palette, across
        )
        set_tiles(grid, 0, tiles)
        return grid

    def text(self, box: Box, colour: int, align: int = 0, bold: bool = False) -> "Text":
        """Room for words that change."""
        text = self.display.text(self, box.width, box.height)
        text.layer = self.grid(box, text.bitmap, self.display.ink(colour))
        text.align, text.bold, text.buttons = align, bold, colour == WHITE
        return text

    def write(
        self, box: Box, colour: int, words: str, align: int = 0, bold: bool = False
    ) -> "Text":
        """A line that stays, in no more room than it needs."""
        width = max(1, min(box.width, width_of(words, bold)))
        x = box.x + (box.width - width) * align // 2
        text = self.text(Box(x, box.y, width, HEIGHT), colour, 0, bold)
        text.show(words)
        return text

    def paragraph(self, box: Box, colour: int, lines: list[bytes]) -> None:
        """Three lines share a bitmap, since a used heap may have no gap for more."""
        for first in range(0, len(lines), 3):
            some = lines[first : first + 3]
            room = Box(box.x, box.y + LINE * first, box.width, LINE * len(some) + 1)
            self.text(room, colour).show(b"\n".join(some).decode())

    def body(self, words: str) -> None:
        """The words of a page."""
        self.paragraph(layout.BODY, DARK, wrap(words, layout.BODY.width))

    def footer(self, keys: str) -> None:
        """What the buttons do."""
        self.box(layout.FOOTER, DARK)
        self.write(layout.line(layout.FOOTER, 1, 1), WHITE, keys, CENTRE)

    def page(self, title: str, keys: str, box: Box = layout.PAGE) -> None:
        self.box(layout.HEADER, NAVY)
        self.write(layout.line(layout.HEADER, 1, 1), CREAM, title, CENTRE, bold=True)
        self.rounded(box, CREAM)
        self.footer(keys)

    def picture(self, cell: int, x: int, y: int) -> "TileGrid":
        """The sprite that a letter stands for: a button, a peg, a mark or a symbol."""
        if cell < PICTURES:
            across = WIDTHS[cell] // CELL + (WIDTHS[cell] % CELL > 0)
            gold = self.display.ink(GOLD)
            grid = self.grid(Box(x, y, CELL, HEIGHT), self.display.font, gold, across)
            set_tiles(grid, 0, range(cell - 32, cell - 32 + across))
            return grid
        number, sprites = cell - PICTURES + 1, self.sprites
        if number <= 10:
            return self.row(x, y, (sprites.small.pegs + number,))
        return self.row(x, y, (25 + number,), sprites.marks if number <= 12 else None)
