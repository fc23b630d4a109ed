"""The pieces of an ending, each drawn when its moment comes."""

from displayio import TileGrid

from chave.draw import theme
from chave.draw.canvas import Canvas
from chave.draw.layout import Box, line
from chave.draw.letters import width_of
from chave.draw.sprites import COVER, Sheet, load, palette_of, set_tiles
from chave.draw.text import CENTRE

CHART = Box(98, 77, 54, 33)
_SUMMARY = Box(4, 75, 152, 38)


def draw_rays(canvas: Canvas, bright: bool) -> None:
    palette = palette_of((theme.NAVY if bright else theme.STRIPE,))
    palette.make_opaque(0)
    palette[0] = theme.NIGHT
    canvas.layer(2).grid(Box(0, 0, 80, 52), load("rays"), palette)


def draw_covers(canvas: Canvas, sheet: Sheet, pegs: int, flag: int) -> TileGrid:
    width = pegs * sheet.width + 20
    x = 80 - width // 2
    canvas.rounded(Box(x, 2, width, 24), theme.GOLD)
    canvas.box(Box(x + 2, 4, width - 4, 20), theme.DARK)
    tile = Box(x + 4, 14 - sheet.height // 2, sheet.width, sheet.height)
    covers = canvas.grid(tile, sheet.bitmap, canvas.sprites.palette, pegs)
    set_tiles(covers, 0, [COVER] * pegs)
    canvas.row(x + width - 15, 9, (flag,))
    return covers


class Banner:
    """Its cloth comes first and its words after, so that neither frame has much to send."""

    def __init__(self, canvas: Canvas, colour: int, y: int = 30) -> None:
        self.canvas, self.y = canvas, y
        canvas.box(Box(0, y, 160, 22), colour)

    def write(self, words: str, flag: int = 0) -> None:
        left = 8 if flag else 0
        box = Box(left, self.y // 2, 80 - left, 11)
        self.canvas.layer(2).write(
            box, theme.WHITE, words, CENTRE, width_of(words, True) < box.width - 3
        )
        if flag:
            self.canvas.box(Box(0, self.y, 15, 22), theme.DARK)
            self.canvas.row(2, self.y + 6, (flag,))

    def add(self, words: str) -> None:
        self.canvas.box(Box(0, self.y + 22, 160, 13), theme.CREAM)
        self.canvas.write(Box(0, self.y + 23, 160, 11), theme.DARK, words, CENTRE)

    def add_keys(self, keys: str) -> None:
        self.canvas.box(Box(0, self.y + 35, 160, 13), theme.DARK)
        self.canvas.legend(Box(0, self.y + 36, 160, 11), keys)


def over_duel(canvas: Canvas, colour: int, rounds: int) -> Banner:
    """It keeps clear of the last round."""
    return Banner(canvas, colour, 14 if rounds <= 5 else 66)


def draw_stars(canvas: Canvas) -> TileGrid:
    """All three are empty. Tile 1 is a full one."""
    palette = palette_of((theme.GOLD, theme.BRONZE, theme.GREY))
    return canvas.grid(Box(51, 54, 20, 19), load("stars"), palette, 3)


def draw_confetti(canvas: Canvas) -> None:
    for number, colour in enumerate((theme.GOLD, theme.GREEN, theme.WHITE) * 3):
        x, y = 6 + number * 37 % 41, 55 + number * 7 % 17
        canvas.box(Box(x if number % 2 else 158 - x, y, 2, 3), colour)


def draw_summary(canvas: Canvas) -> None:
    canvas.rounded(_SUMMARY, theme.CREAM)


def write_line(canvas: Canvas, number: int, words: str) -> None:
    canvas.write(line(Box(8, 77, 144, 11), number, 11), theme.DARK, words)
