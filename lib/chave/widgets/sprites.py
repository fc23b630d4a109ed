"""The small pictures: pegs, marks, flags and symbols.

sprites.txt has six tiles to a row and a character for each pixel: ` is transparent, 1 to 9 and J
are the ten peg colours, and K to O are slate, white, shade, gold and grey. Tiles 1 to 10 are
the pegs, so a peg is its own tile number.
"""

from chave.widgets import theme
from chave.widgets.layout import TILE
from hardware import beside
from rules.variants import STANDARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from hardware.display import Display
    from rules import Code

BLANK, COVER, CURSOR, SEND, COPY = 11, 12, 13, 14, 15
GREEN_FLAG, RED_FLAG, YELLOW_FLAG, CROSS, BATTERY = 16, 17, 18, 19, 20
NUMBERS = 20  # Plus 1 to 12. The next tile is the X of colour ten.
MORE_ABOVE, MORE_BELOW = 34, 35

# A tile of marks.txt holds two of these: 4 times the upper one plus the lower one.
MARK_WIDTH = 5
BLACK_MARK, WHITE_MARK, NO_MARK = 1, 2, 3
_PALE = ("yellow", "orange", "green", "pink", "turquoise")  # They are too pale for a white digit.
_BLACK_INK, _WHITE_INK = 8, 12


class Sprites:
    def __init__(self, display: "Display") -> None:
        colours = tuple([theme.PEGS[name] for name in STANDARD])
        colours += theme.SLATE, theme.WHITE, theme.SHADE, theme.GOLD, theme.GREY
        self.sheet = display.load_sheet(
            6 * TILE, 6 * TILE, beside(__file__, "sprites.txt"), colours
        )
        path = beside(__file__, "marks.txt")
        self.marks = display.load_sheet(
            16 * MARK_WIDTH, TILE, path, theme.MARKS[0] + (theme.SHADE,)
        )
        self._digits = True
        self._painted_for: object = STANDARD, True  # The picture has this palette, and digits.

    def set_style(self, marks: int, digits: bool) -> None:
        colours, self._digits = self.marks.palette, digits
        colours[BLACK_MARK], colours[WHITE_MARK] = theme.MARKS[marks]

    def paint(self, palette: tuple[str, ...]) -> None:
        """Gives the pegs a game's colours."""
        if (palette, self._digits) == self._painted_for:
            return
        self._painted_for = palette, self._digits
        for peg, name in enumerate(palette, 1):
            x, y = _corner(peg)
            colour = 1 + STANDARD.index(name)
            for step in range(3):  # Three overlapping boxes make a disc.
                self.sheet.fill(x + 1 + step, y + 3 - step, 9 - 2 * step, 5 + 2 * step, colour)
            if self._digits:
                self._draw_digit(peg, _BLACK_INK if name in _PALE else _WHITE_INK)

    def _draw_digit(self, peg: int, ink: int) -> None:
        x, y = _corner(peg)
        left, top = _corner(NUMBERS + (13 if peg == 10 else peg))
        for across in range(3, 8) if peg == 10 else range(4, 7):
            for down in range(3, 8):
                if self.sheet.bitmap[left + across, top + down]:
                    self.sheet.bitmap[x + across, y + down] = ink


def _corner(tile: int) -> tuple[int, int]:
    return tile % 6 * TILE, tile // 6 * TILE


def set_tiles(grid: "TileGrid", start: int, tiles: "Code") -> None:
    """Stores only the tiles that differ: any store has the tile sent to the panel again."""
    for tile in tiles:
        if grid[start] != tile:
            grid[start] = tile
        start += 1
