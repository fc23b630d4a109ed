"""The end of a game: the covers flip, and the verdict follows."""

from displayio import TileGrid

from chave.draw.sprites import EDGE, GREEN_FLAG, RED_FLAG, set_tiles
from chave.draw.theme import GREEN, WINE
from chave.play import finale
from chave.screen import Screen
from chave.state.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.tasks import Task

STEP_MS = 120


class Ending:
    """A player who comes back to one finds it as it was left, and in silence."""

    def __init__(self, screen: Screen, match: Match) -> None:
        self.canvas, self.signals, self.tasks = screen.canvas, screen.signals, screen.tasks
        self.game, self.fresh, match.celebrated = match.side(0), not match.celebrated, True

    def play(self, animation: "Task") -> None:
        self.tasks.animate(animation, guarded=self.fresh)
        if not self.fresh:
            self.tasks.skip()

    def cue(self, tune: str) -> None:
        if self.fresh:
            self.signals.cue(tune)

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

    def set_scene(self, won: bool, keys: str) -> None:
        canvas, variant, self.won = self.canvas, self.game.variant, won
        self.sheet = canvas.sprites.sheet_for(variant, big=True)
        finale.draw_rays(canvas, won)
        flag = GREEN_FLAG if won else RED_FLAG
        self.covers = finale.draw_covers(canvas, self.sheet, variant.pegs, flag)
        finale.draw_summary(canvas)
        canvas.footer(keys)

    def verdict(self, words: str, stars: int, lines: list[str]) -> "Task":
        """Plays out a scene that `set_scene` has drawn."""
        canvas = self.canvas
        yield from self.flip(self.covers, self.sheet.pegs, self.won)
        banner = finale.Banner(canvas, GREEN if self.won else WINE, 30 if stars else 38)
        self.cue("won" if self.won else "lost")
        yield STEP_MS // 2
        banner.write(words)
        yield 3 * STEP_MS
        if stars:
            row = finale.draw_stars(canvas)
            finale.draw_confetti(canvas)
            for star in range(stars):
                yield 2 * STEP_MS
                set_tiles(row, star, (1,))
                self.cue("star")
        for number, line in enumerate(lines):
            yield STEP_MS
            finale.write_line(canvas, number, line)
        return None
