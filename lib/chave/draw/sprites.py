"""The small pictures: pegs, marks, flags and symbols.

Every sheet of pegs starts with the same eight tiles, of which 3 to 5 hold the marks, in halves.
The pegs follow, and then their ghosts, which stand for colours that are ruled out.
"""

from collections import namedtuple

from bitmaptools import fill_region, readinto
from displayio import Bitmap, Palette, TileGrid

from chave.draw import letters, theme
from hardware import beside
from hardware.display import Display
from rules.variants import CORES, STANDARD, Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code

# A peg's tile is `pegs` plus its colour, and its ghost's is `ghosts` plus its colour.
Sheet = namedtuple("Sheet", "bitmap width height pegs ghosts")

BLANK, COVER, EDGE, SLASH, HOLE = 0, 1, 2, 6, 7
YELLOW_FLAG, GREEN_FLAG, RED_FLAG, BATTERY, FACES = 41, 42, 43, 44, 44


class Sprites:
    def __init__(self, display: Display) -> None:
        self.display, self.digits = display, True
        pegs = tuple([theme.PEGS[name] for name in STANDARD])
        self.palette = palette_of(pegs + (theme.WHITE, theme.GOLD, 0xC88018, theme.GREY, theme.DIM))
        self.paints = palette_of(theme.PAINTS)
        self.marks = palette_of(theme.MARKS[0] + (theme.TRAY, 0xA88850, theme.DARK))
        self.small = Sheet(load("sprites"), 12, 11, HOLE, 17)
        self.font = load("font")
        with open(beside(__file__, "letters.bin"), "rb") as file:
            letters.use_tables(file.read())
        self.inks: dict[int, Palette] = {}

    def ink(self, colour: int) -> Palette:
        if colour not in self.inks:
            self.inks[colour] = palette_of((colour,))
        return self.inks[colour]

    def set_style(self, marks: int, digits: bool) -> None:
        self.marks[1], self.marks[2] = theme.MARKS[marks]
        if digits != self.digits:
            self.digits = digits
            load("sprites", self.small.bitmap)
            self.style(self.small, HOLE, len(STANDARD))
            self.style(self.small, 27, len(CORES))

    def style(self, sheet: Sheet, pegs: int, colours: int) -> Sheet:
        """Paints over the digits of a run of pegs, if the player wants none."""
        bitmap, width, height = sheet.bitmap, sheet.width, sheet.height
        for tile in range(pegs + 1, pegs + 1 + (0 if self.digits else colours)):
            down, across = divmod(tile, bitmap.width // width)
            x, y, side, top = across * width, down * height, width // 4, height // 5
            colour = bitmap[x + width // 2, y + 1]
            fill(bitmap, x + side, y + top, width - 2 * side, height - 2 * top, colour)
        return sheet

    def paint(self, palette: tuple[str, ...]) -> Sheet:
        """Gives the small pegs a game's colours, those within words too."""
        self.small = Sheet(self.small.bitmap, 12, 11, 27 if palette == CORES else HOLE, 17)
        return self.small

    def sheet_for(self, variant: Variant, big: bool) -> Sheet:
        """Big pegs are for the levels that have room for them."""
        small = self.paint(variant.palette)
        if not big or variant.pegs > 4 or variant.colours > 6:
            return small
        try:
            bitmap = load("big-cores" if variant.palette == CORES else "big-pegs")
        except MemoryError:  # It needs 2.5 KB in one piece.
            return small
        return self.style(Sheet(bitmap, 16, 16, HOLE, 13), HOLE, 6)


def load(name: str, bitmap: Bitmap | None = None) -> Bitmap:
    """A picture from art/, as the build packs it: its size and depth, and then its pixels."""
    with open(beside(__file__, name + ".bin"), "rb") as file:
        high, low, height, bits = file.read(4)
        if bitmap is None:
            bitmap = Bitmap(high << 8 | low, height, 1 << bits)
        readinto(bitmap, file, bits, reverse_pixels_in_element=True)
    return bitmap


def palette_of(colours: tuple[int, ...]) -> Palette:
    """The colours count from 1, and 0 is transparent."""
    palette = Palette(1 + len(colours))
    palette.make_transparent(0)
    for index, colour in enumerate(colours, 1):
        palette[index] = colour
    return palette


def fill(bitmap: Bitmap, x: int, y: int, width: int, height: int, ink: int) -> None:
    fill_region(bitmap, x, y, x + width, y + height, ink)


def set_tiles(grid: TileGrid, start: int, tiles: "Code") -> None:
    """Stores only the tiles that differ: any store has the tile sent to the panel again."""
    for tile in tiles:
        if grid[start] != tile:
            grid[start] = tile
        start += 1
