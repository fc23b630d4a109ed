"""The end of a game: the covers flip, and the verdict follows."""

from displayio import TileGrid

from chave.draw import theme
from chave.draw.canvas import Canvas
from chave.draw.layout import Box, line
from chave.draw.letters import width_of
from chave.draw.sprites import COVER, EDGE, GREEN_FLAG, RED_FLAG, load, palette_of, set_tiles
from chave.draw.text import CENTRE
from chave.screen import Screen
from chave.state.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.tasks import Task

STEP_MS = 120
_FULL_STAR = 1


class Ending:
    """A player who comes back to one finds it as it was left, and in silence."""

    def __init__(self, screen: Screen, match: Match) -> None:
        self.canvas, self.signals, self.tasks = screen.canvas, screen.signals, screen.tasks
        self.game, self.fresh, match.celebrated = match.side(0), not match.celebrated, True

    def play(self, animation: "Task") -> None:
        self.tasks.animate(animation, guarded=self.fresh)
        if not self.fresh:
            self.tasks.skip()

    def flip(self, covers: TileGrid, first_peg: int, won: bool) -> "Task":
        if won and self.fresh:
            self.signals.party()
        for slot, peg in enumerate(self.game.secret):
            set_tiles(covers, slot, (EDGE,))
            yield STEP_MS // 2
            set_tiles(covers, slot, (first_peg + peg,))
            if self.fresh:
                self.signals.peg(peg)
            yield STEP_MS // 2
        return None

    def banner(self, canvas: Canvas, y: int, colour: int, words: str, flag: int = 0) -> "Task":
        """Its cloth comes first and its words after, so that neither frame has much to send."""
        canvas.box(Box(0, y, 160, 22), colour)
        if self.fresh:
            self.signals.cue("lost" if colour == theme.WINE else "won")
        yield STEP_MS // 2
        left = 8 if flag else 0
        box = Box(left, y // 2, 80 - left, 11)
        bold = width_of(words, True) < box.width - 3
        canvas.layer(2).write(box, theme.WHITE, words, CENTRE, bold)
        if flag:
            canvas.box(Box(0, y, 15, 22), theme.DARK)
            canvas.row(2, y + 6, (flag,))
        yield 3 * STEP_MS
        return None

    def set_scene(self, won: bool, keys: str) -> None:
        """Rays, the covered secret with a flag, and a blank card for the summary."""
        canvas, pegs, self.won = self.canvas, self.game.variant.pegs, won
        sheet = self.sheet = canvas.sprites.sheet_for(self.game.variant, big=True)
        rays = palette_of((theme.NAVY if won else theme.STRIPE,))
        rays.make_opaque(0)
        rays[0] = theme.NIGHT
        canvas.layer(2).grid(Box(0, 0, 80, 52), load("rays"), rays)
        width = pegs * sheet.width + 20
        x = 80 - width // 2
        canvas.rounded(Box(x, 2, width, 24), theme.GOLD)
        canvas.box(Box(x + 2, 4, width - 4, 20), theme.DARK)
        tile = Box(x + 4, 14 - sheet.height // 2, sheet.width, sheet.height)
        self.covers = canvas.grid(tile, sheet.bitmap, canvas.sprites.palette, pegs)
        set_tiles(self.covers, 0, [COVER] * pegs)
        canvas.row(x + width - 15, 9, (GREEN_FLAG if won else RED_FLAG,))
        canvas.rounded(Box(4, 75, 152, 38), theme.CREAM)
        canvas.footer(keys)

    def verdict(self, words: str, stars: int, lines: list[str]) -> "Task":
        """Plays out a scene that `set_scene` has drawn."""
        canvas, colour = self.canvas, theme.GREEN if self.won else theme.WINE
        yield from self.flip(self.covers, self.sheet.pegs, self.won)
        yield from self.banner(canvas, 30 if stars else 38, colour, words)
        if stars:
            row = _draw_empty_stars(canvas)
            for star in range(stars):
                yield 2 * STEP_MS
                set_tiles(row, star, (_FULL_STAR,))
                if self.fresh:
                    self.signals.cue("star")
        for number, summary in enumerate(lines):
            yield STEP_MS
            canvas.write(line(Box(8, 77, 144, 11), number, 11), theme.DARK, summary)
        return None


def _draw_empty_stars(canvas: Canvas) -> TileGrid:
    """There are three, with confetti on each side."""
    palette = palette_of((theme.GOLD, theme.BRONZE, theme.GREY))
    stars = canvas.grid(Box(51, 54, 20, 19), load("stars"), palette, 3)
    for number, colour in enumerate((theme.GOLD, theme.GREEN, theme.WHITE) * 3):
        x, y = 6 + number * 37 % 41, 55 + number * 7 % 17
        canvas.box(Box(x if number % 2 else 158 - x, y, 2, 3), colour)
    return stars
