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
        self._screen = screen
        self._colour = screen.draft.colour() or 1
        screen.board.point(len(screen.game.history), 0, BLANK)
        self._show()

    def on_key(self, key: str) -> "Route":
        palette = self._screen.palette
        if key == START:
            return "pause"
        if key in SIDEWAYS:
            self._colour = (self._colour - 1 + SIDEWAYS[key]) % palette.colours + 1
        elif key in VERTICAL:
            colour = self._colour - VERTICAL[key] * palette.across
            if 1 <= colour <= palette.colours:
                self._colour = colour
        elif key == A:
            self._toggle()
        else:
            self._screen.resume()
            return None
        self._show()
        return None

    def _toggle(self) -> None:
        screen = self._screen
        crossed = screen.match.crossed[screen.player] ^ 1 << self._colour
        if crossed == (2 << screen.palette.colours) - 2:
            screen.warn(say("refusal.all_crossed"))
            return
        screen.match.crossed[screen.player] = crossed
        screen.palette.cross(crossed)
        screen.app.signals.cue("peg")

    def _show(self) -> None:
        screen = self._screen
        screen.palette.point(self._colour)
        name = say("colour." + screen.game.variant.palette[self._colour - 1])
        crossed = screen.match.crossed[screen.player] >> self._colour & 1
        a = say("back.uncross" if crossed else "back.cross")
        screen.show_legend(("↔ " + name, a, "", say("back.return"), ""))
