"""The end of a game: the covers flip, and the verdict follows."""

from chave.ui.screen import Screen
from chave.widgets import finale
from chave.widgets.sprites import EDGE, GREEN_FLAG, RED_FLAG, set_tiles
from chave.widgets.theme import GREEN, WINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from displayio import TileGrid

    from chave.state.match import Match
    from chave.ui.routes import Route
    from chave.ui.screen import Animation
    from rules import Code
    from rules.variants import Variant

STEP_MS = 120
_DEAF_MS = 700


class Ending(Screen):
    def play(self, match: "Match", animation: "Animation") -> None:
        """A player who comes back to an ending finds it as it was left."""
        self.fresh, match.celebrated = not match.celebrated, True
        self.opened_at = self.context.device.clock.now()
        self.animate(animation)
        if not self.fresh:
            self.finish_animation()

    def press(self, key: str) -> "Route | None":
        """A press that was meant for the last row must not start the next game."""
        if self.fresh and 0 <= self.context.device.clock.since(self.opened_at) < _DEAF_MS:
            return None
        return self.finish_animation() if self.animation else super().press(key)

    def cue(self, tune: str) -> None:
        if self.fresh:
            self.signals.cue(tune)

    def flip(self, covers: "TileGrid", first_peg: int, secret: "Code") -> "Generator[int]":
        for slot, peg in enumerate(secret):
            set_tiles(covers, slot, (EDGE,))
            yield STEP_MS // 2
            set_tiles(covers, slot, (first_peg + peg,))
            if self.fresh:
                self.signals.peg(peg)
            yield STEP_MS // 2

    def set_scene(self, variant: "Variant", won: bool, keys: str) -> None:
        canvas, self.won = self.canvas, won
        self.sheet = canvas.sprites.sheet_for(variant, big=True)
        finale.draw_rays(canvas, won)
        flag = GREEN_FLAG if won else RED_FLAG
        self.covers = finale.draw_covers(canvas, self.sheet, variant.pegs, flag)
        finale.draw_card(canvas)
        canvas.footer(keys)

    def verdict(self, secret: "Code", words: str, stars: int, lines: list[str]) -> "Animation":
        """Plays out a scene that `set_scene` has drawn."""
        canvas = self.canvas
        if self.won and self.fresh:
            self.signals.party()
        yield from self.flip(self.covers, self.sheet.pegs, secret)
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
