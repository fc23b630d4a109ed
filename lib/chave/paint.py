"""Paints a game's pegs into the sprites."""

from chave.sprites import NUMBERS, SIZE
from rules.variants import STANDARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.display import Sheet

_PALE = ("yellow", "orange", "green", "pink", "turquoise")  # Too pale for a white digit.


def paint(sheet: "Sheet", palette: tuple[str, ...], digits: int) -> None:
    for peg, name in enumerate(palette, 1):
        x, y = corner(peg)
        colour = 1 + STANDARD.index(name)
        for step in range(3):  # Three overlapping boxes make a disc.
            sheet.fill(x + 1 + step, y + 3 - step, 9 - 2 * step, 5 + 2 * step, colour)
        if digits:
            digit(sheet, peg, 8 if name in _PALE else 12)  # Black ink, or white.


def digit(sheet: "Sheet", peg: int, ink: int) -> None:
    x, y = corner(peg)
    left, top = corner(NUMBERS + (13 if peg == 10 else peg))
    for across in range(3, 8) if peg == 10 else range(4, 7):
        for down in range(3, 8):
            if sheet.bitmap[left + across, top + down]:
                sheet.bitmap[x + across, y + down] = ink


def corner(tile: int) -> tuple[int, int]:
    return tile % 6 * SIZE, tile // 6 * SIZE
