"""The small pictures: pegs, marks, flags and symbols.

A sheet has a character for each pixel: ` is transparent, 1 to 9 and J are the ten peg colours, and
K to O are white, gold, dark gold, grey and dim. The marks have a palette of their own: 1 and 2
are the two marks, 3 the tray, 4 its dots and 5 the outline.

Every sheet of pegs starts with the same eight tiles, of which 3 to 5 hold the marks, in halves.
The pegs follow, and then their ghosts, which stand for colours that are ruled out.
"""

from collections import namedtuple

from chave.widgets import theme
from hardware import beside
from rules.variants import CORES, STANDARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap, TileGrid

    from hardware.display import Display
    from rules import Code
    from rules.variants import Variant

# A peg's tile is `pegs` plus its colour, and its ghost's is `ghosts` plus its colour.
Sheet = namedtuple("Sheet", "bitmap width height pegs ghosts")

BLANK, COVER, EDGE, SLASH, HOLE = 0, 1, 2, 6, 7
YELLOW_FLAG, GREEN_FLAG, RED_FLAG, BATTERY, FACES = 41, 42, 43, 44, 44


class Sprites:
    def __init__(self, display: "Display") -> None:
        self.display, self.digits = display, True
        pegs = tuple([theme.PEGS[name] for name in STANDARD])
        self.palette = display.palette(
            pegs + (theme.WHITE, theme.GOLD, 0xC88018, theme.GREY, theme.DIM)
        )
        self.paints = display.palette(theme.PAINTS)
        self.marks = display.palette(theme.MARKS[0] + (theme.TRAY, 0xA88850, theme.DARK))
        self.small = Sheet(self.load("sprites", 72, 88, 16), 12, 11, HOLE, 17)

    def load(self, name: str, width: int, height: int, colours: int) -> "Bitmap":
        bitmap = self.display.bitmap(width, height, colours)
        return self.display.load(bitmap, beside(__file__, name + ".txt"))

    def set_style(self, marks: int, digits: bool) -> None:
        self.marks[1], self.marks[2] = theme.MARKS[marks]
        if digits != self.digits:
            self.digits = digits
            self.display.load(self.small.bitmap, beside(__file__, "sprites.txt"))
            self.style(self.small, HOLE, len(STANDARD))
            self.style(self.small, 27, len(CORES))

    def style(self, sheet: Sheet, pegs: int, colours: int) -> Sheet:
        """Paints over the digits of a run of pegs, if the player wants none."""
        bitmap, width, height = sheet[:3]
        for tile in range(pegs + 1, pegs + 1 + (0 if self.digits else colours)):
            down, across = divmod(tile, bitmap.width // width)
            x, y, side, top = across * width, down * height, width // 4, height // 5
            colour = bitmap[x + width // 2, y + 1]
            self.display.fill(bitmap, x + side, y + top, width - 2 * side, height - 2 * top, colour)
        return sheet

    def paint(self, palette: tuple[str, ...]) -> Sheet:
        """Gives the small pegs a game's colours, those within words too."""
        self.small = Sheet(self.small.bitmap, 12, 11, 27 if palette == CORES else HOLE, 17)
        return self.small

    def sheet_for(self, variant: "Variant", big: bool) -> Sheet:
        """Big pegs are for the levels that have room for them."""
        small = self.paint(variant.palette)
        if not big or variant.pegs > 4 or variant.colours > 6:
            return small
        try:
            bitmap = self.load("big-cores" if variant.palette == CORES else "big-pegs", 32, 160, 16)
        except MemoryError:  # It needs 2.5 KB in one piece.
            return small
        return self.style(Sheet(bitmap, 16, 16, HOLE, 13), HOLE, 6)


def set_tiles(grid: "TileGrid", start: int, tiles: "Code") -> None:
    """Stores only the tiles that differ: any store has the tile sent to the panel again."""
    for tile in tiles:
        if grid[start] != tile:
            grid[start] = tile
        start += 1
