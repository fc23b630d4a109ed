"""The small pictures: pegs, marks, flags and symbols.

sprites.txt has six tiles to a row and a character for each pixel: ` is transparent, 1 to 9 and J
are the ten peg colours, and K to O are slate, white, shade, gold and grey. Tiles 1 to 10 are
painted here, since each game orders its colours differently. So a peg is its own tile number.
"""

from chave import theme
from rules.variants import STANDARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from hardware.display import Display
    from rules import Code

SIZE = 11
BLANK, COVER, CURSOR, SEND, COPY = 11, 12, 13, 14, 15
GREEN_FLAG, RED_FLAG, YELLOW_FLAG, CROSS, BATTERY = 16, 17, 18, 19, 20
NUMBERS = 20  # Plus 1 to 12.
MORE_ABOVE, MORE_BELOW = 34, 35
_TEN = 33
_ACROSS = 6
_DARK_INK, _LIGHT_INK = 8, 12

# A tile of the marks' sheet holds two of these: 4 times the upper one plus the lower one.
MARK_WIDTH = 5
BLACK_MARK, WHITE_MARK, NO_MARK = 1, 2, 3


class Sprites:
    def __init__(self, display: "Display") -> None:
        self._display = display
        self._sheet = display.Sheet(_ACROSS * SIZE, 6 * SIZE, 16, __file__[:-2] + "txt")
        self._painted: tuple[tuple[str, ...], int] | None = None
        for index, name in enumerate(STANDARD):
            self._sheet.palette[1 + index] = theme.PEGS[name]
        for index, colour in enumerate(
            (theme.SLATE, theme.WHITE, theme.SHADE, theme.GOLD, theme.GREY)
        ):
            self._sheet.palette[11 + index] = colour
        self.marks = display.Sheet(16 * MARK_WIDTH, SIZE, 4)
        self.marks.palette[NO_MARK] = theme.SHADE
        for tile in range(16):
            self._paint_mark(tile * MARK_WIDTH, 1, tile // 4)
            self._paint_mark(tile * MARK_WIDTH, 6, tile % 4)

    def grid(self, x: int, y: int, across: int, down: int = 1) -> "TileGrid":
        return self._display.tiles(self._sheet, (x, y), SIZE, across, down, BLANK)

    def sprite(self, x: int, y: int, tile: int) -> "TileGrid":
        return self.row(x, y, (tile,))

    def row(self, x: int, y: int, tiles: "Code") -> "TileGrid":
        grid = self.grid(x, y, len(tiles))
        put(grid, 0, tiles)
        return grid

    def dress(self, palette: tuple[str, ...], settings: dict[str, int]) -> None:
        """Paints the pegs in a game's colours, and the marks in the player's."""
        shades = self.marks.palette
        shades[BLACK_MARK], shades[WHITE_MARK] = theme.MARKS[settings["marks"]]
        if self._painted != (palette, settings["digits"]):
            self._painted = palette, settings["digits"]
            for index, name in enumerate(palette):
                self._paint_peg(index + 1, name, settings["digits"])

    def _paint_peg(self, peg: int, name: str, digits: int) -> None:
        x, y = _corner(peg)
        colour = 1 + STANDARD.index(name)
        for inset in range(3):  # Three overlapping boxes make a disc.
            self._sheet.fill(x + 1 + inset, y + 3 - inset, 9 - 2 * inset, 5 + 2 * inset, colour)
        if digits:
            ink = _DARK_INK if name in theme.PALE_PEGS else _LIGHT_INK
            left, top = _corner(_TEN if peg == 10 else NUMBERS + peg)
            pixels = self._sheet.bitmap
            for down in range(3, 8):
                for across in range(3, 8):
                    if pixels[left + across, top + down]:
                        pixels[x + across, y + down] = ink

    def _paint_mark(self, x: int, y: int, mark: int) -> None:
        if mark == NO_MARK:
            self.marks.fill(x + 1, y + 1, 2, 2, mark)
        else:
            self.marks.fill(x + 1, y, 2, 4, mark)
            self.marks.fill(x, y + 1, 4, 2, mark)


def put(grid: "TileGrid", start: int, tiles: "Code") -> None:
    """Stores only the tiles that differ: any store has the tile sent to the panel again."""
    for tile in tiles:
        if grid[start] != tile:
            grid[start] = tile
        start += 1


def _corner(tile: int) -> tuple[int, int]:
    return tile % _ACROSS * SIZE, tile // _ACROSS * SIZE
