"""The small pictures: pegs, marks, flags and symbols.

sprites.txt has six tiles to a row and a character for each pixel: ` is transparent, 1 to 9 and J
are the ten peg colours, and K to O are slate, white, shade, gold and grey. Tiles 1 to 10 are
the pegs, so a peg is its own tile number. paint.py paints them again for another palette.
"""

from chave import theme
from hardware import beside
from rules.variants import STANDARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from hardware.display import Display
    from rules import Code

SIZE = 11
BLANK, COVER, CURSOR, SEND, COPY = 11, 12, 13, 14, 15
GREEN_FLAG, RED_FLAG, YELLOW_FLAG, CROSS, BATTERY = 16, 17, 18, 19, 20
NUMBERS = 20  # Plus 1 to 12. The next tile is the X of colour ten.
MORE_ABOVE, MORE_BELOW = 34, 35

# A tile of marks.txt holds two of these: 4 times the upper one plus the lower one.
MARK_WIDTH = 5
BLACK_MARK, WHITE_MARK, NO_MARK = 1, 2, 3


class Sprites:
    def __init__(self, display: "Display") -> None:
        self.display = display
        colours = tuple([theme.PEGS[name] for name in STANDARD])
        colours += theme.SLATE, theme.WHITE, theme.SHADE, theme.GOLD, theme.GREY
        self.sheet = display.sheet(6 * SIZE, 6 * SIZE, beside(__file__, "sprites.txt"), colours)
        path = beside(__file__, "marks.txt")
        self.marks = display.sheet(16 * MARK_WIDTH, SIZE, path, theme.MARKS[0] + (theme.SHADE,))
        self.current: object = STANDARD, 1  # The picture's own palette, with digits.

    def grid(self, x: int, y: int, across: int, down: int = 1) -> "TileGrid":
        return self.display.tiles(self.sheet, (x, y), SIZE, across, down, BLANK)

    def sprite(self, x: int, y: int, tile: int) -> "TileGrid":
        return self.row(x, y, (tile,))

    def row(self, x: int, y: int, tiles: "Code") -> "TileGrid":
        grid = self.grid(x, y, len(tiles))
        put(grid, 0, tiles)
        return grid

    def paint(self, palette: tuple[str, ...], settings: dict[str, int]) -> None:
        """Gives the pegs a game's colours, and the marks the player's."""
        colours = self.marks.palette
        colours[BLACK_MARK], colours[WHITE_MARK] = theme.MARKS[settings["marks"]]
        wanted = palette, settings["digits"]
        if wanted != self.current:
            from chave.paint import paint

            paint(self.sheet, *wanted)
            self.current = wanted


def put(grid: "TileGrid", start: int, tiles: "Code") -> None:
    """Stores only the tiles that differ: any store has the tile sent to the panel again."""
    for tile in tiles:
        if grid[start] != tile:
            grid[start] = tile
        start += 1
