"""Paints the pegs and the marks into their sheets."""

from chave import theme
from chave.sprites import BLACK_MARK, MARK_WIDTH, NO_MARK, NUMBERS, SIZE, WHITE_MARK
from rules.variants import STANDARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.sprites import Sprites
    from hardware.display import Sheet


def paint(sprites: "Sprites", palette: tuple[str, ...], digits: int, marks: int) -> None:
    colours = [theme.PEGS[name] for name in STANDARD]
    colours += [theme.SLATE, theme.WHITE, theme.SHADE, theme.GOLD, theme.GREY]
    for index, colour in enumerate(colours):
        sprites.sheet.palette[1 + index] = colour
    for index, name in enumerate(palette):
        _peg(sprites.sheet, index + 1, 1 + STANDARD.index(name))
        if digits:
            ink = theme.PEGS["black"] if name in theme.PALE_PEGS else theme.WHITE
            _digit(sprites.sheet, index + 1, 1 + colours.index(ink))

    sheet = sprites.marks
    sheet.palette[BLACK_MARK], sheet.palette[WHITE_MARK] = theme.MARKS[marks]
    sheet.palette[NO_MARK] = theme.SHADE
    for tile in range(16):
        _mark(sheet, tile * MARK_WIDTH, 1, tile // 4)
        _mark(sheet, tile * MARK_WIDTH, 6, tile % 4)


def _peg(sheet: "Sheet", peg: int, colour: int) -> None:
    x, y = corner(peg)
    for step in range(3):  # Three overlapping boxes make a disc.
        sheet.fill(x + 1 + step, y + 3 - step, 9 - 2 * step, 5 + 2 * step, colour)


def _digit(sheet: "Sheet", peg: int, ink: int) -> None:
    x, y = corner(peg)
    left, top = corner(NUMBERS + (13 if peg == 10 else peg))
    for down in range(3, 8):
        for across in range(3, 8):
            if sheet.bitmap[left + across, top + down]:
                sheet.bitmap[x + across, y + down] = ink


def _mark(sheet: "Sheet", x: int, y: int, mark: int) -> None:
    if mark == NO_MARK:
        sheet.fill(x + 1, y + 1, 2, 2, mark)
    else:
        sheet.fill(x + 1, y, 2, 4, mark)
        sheet.fill(x, y + 1, 4, 2, mark)


def corner(tile: int) -> tuple[int, int]:
    return tile % 6 * SIZE, tile // 6 * SIZE
