"""Looking back over the rows played, to copy a peg or a whole row."""

from chave.sprites import COPY
from chave.texts import say
from hardware.keys import HOLD_A, SIDEWAYS, START, VERTICAL, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Route
    from chave.widgets.guessing import Guessing

_COPY_SYMBOL = -1


class LookBack:
    holds: tuple[str, ...] = (A,)

    def __init__(self, screen: "Guessing") -> None:
        self.screen = screen
        self.row = len(screen.game.history) - 1
        self.slot = min(screen.draft.slot, screen.game.variant.pegs - 1)
        screen.palette.point(0)
        self.show()

    def on_key(self, key: str) -> "Route":
        game = self.screen.game
        if key == START:
            return "pause"
        if key in VERTICAL:
            self.row = max(0, min(len(game.history) - 1, self.row - VERTICAL[key]))
        elif key in SIDEWAYS:
            self.slot = (self.slot + 1 + SIDEWAYS[key]) % (game.variant.pegs + 1) - 1
        else:
            if key in (A, HOLD_A):
                self.copy(whole=key == HOLD_A or self.slot == _COPY_SYMBOL)
            self.screen.resume()
            return None
        self.show()
        return None

    def copy(self, whole: bool) -> None:
        screen = self.screen
        guess = screen.game.history[self.row][0]
        if whole:
            screen.draft.pegs = list(guess)
        else:
            screen.draft.place(guess[self.slot])
        screen.app.signals.cue("peg")

    def show(self) -> None:
        screen, row = self.screen, self.row
        if not screen.board.in_view(row):
            screen.look_at(row)
            screen.board.unlight()
        screen.board.symbol(row, _COPY_SYMBOL, COPY)
        screen.board.point(row, self.slot)
        a = say("lookback.row" if self.slot == _COPY_SYMBOL else "lookback.peg")
        screen.show_legend(
            (say("lookback.choose"), a, say("lookback.hold"), say("lookback.return"), "")
        )
