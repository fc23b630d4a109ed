"""Crossing colours out on the palette, so that Up and Down skip them."""

from chave.sprites import BLANK
from chave.texts import say
from hardware.keys import SIDEWAYS, START, VERTICAL, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Route
    from chave.widgets.guessing import Guessing


class Pencil:
    holds: tuple[str, ...] = ()

    def __init__(self, screen: "Guessing") -> None:
        self.screen = screen
        self.colour = screen.draft.colour() or 1
        screen.board.point(len(screen.game.history), 0, BLANK)
        self.show()

    def on_key(self, key: str) -> "Route":
        palette = self.screen.palette
        if key == START:
            return "pause"
        if key in SIDEWAYS:
            self.colour = (self.colour - 1 + SIDEWAYS[key]) % palette.colours + 1
        elif key in VERTICAL:
            colour = self.colour - VERTICAL[key] * palette.across
            if 1 <= colour <= palette.colours:
                self.colour = colour
        elif key == A:
            self.cross()
        else:
            self.screen.resume()
            return None
        self.show()
        return None

    def cross(self) -> None:
        screen = self.screen
        crossed = screen.match.crossed[screen.player] ^ 1 << self.colour
        if crossed == (2 << screen.palette.colours) - 2:
            screen.warn(say("refusals.all_crossed"))
            return
        screen.match.crossed[screen.player] = crossed
        screen.palette.cross(crossed)
        screen.app.signals.cue("peg")

    def show(self) -> None:
        screen = self.screen
        screen.palette.point(self.colour)
        name = say("peg_colour." + screen.game.variant.palette[self.colour - 1])
        crossed = screen.match.crossed[screen.player] >> self.colour & 1
        a = say("lookback.uncross" if crossed else "lookback.cross")
        screen.show_legend((say("lookback.colour", name), a, "", say("lookback.return"), ""))
