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
        self._screen = screen
        self._row = len(screen.game.history) - 1
        self._slot = min(screen.draft.slot, screen.game.variant.pegs - 1)
        screen.palette.point(0)
        self._show()

    def on_key(self, key: str) -> "Route":
        game = self._screen.game
        if key == START:
            return "pause"
        if key in VERTICAL:
            self._row = max(0, min(len(game.history) - 1, self._row - VERTICAL[key]))
        elif key in SIDEWAYS:
            self._slot = (self._slot + 1 + SIDEWAYS[key]) % (game.variant.pegs + 1) - 1
        else:
            if key in (A, HOLD_A):
                self._copy(whole_row=key == HOLD_A or self._slot == _COPY_SYMBOL)
            self._screen.resume()
            return None
        self._show()
        return None

    def _copy(self, whole_row: bool) -> None:
        screen = self._screen
        guess = screen.game.history[self._row][0]
        if whole_row:
            screen.draft.pegs = list(guess)
        else:
            screen.draft.place(guess[self._slot])
        screen.app.signals.cue("peg")

    def _show(self) -> None:
        screen, row = self._screen, self._row
        if not screen.board.in_view(row):
            screen.look_at(row)
            screen.board.unlight()
        screen.board.symbol(row, _COPY_SYMBOL, COPY)
        screen.board.point(row, self._slot)
        a = say("back.row" if self._slot == _COPY_SYMBOL else "back.peg")
        screen.show_legend((say("back.choose"), a, say("back.hold"), say("back.return"), ""))
