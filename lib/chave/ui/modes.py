"""Two things to do on a board besides entering a row. Each says in a word what a key did."""

from chave.texts import say
from chave.widgets.sprites import COPY
from hardware.keys import HOLD_A, SIDEWAYS, VERTICAL, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.draft import Draft
    from chave.state.match import Match
    from chave.widgets.board import Board
    from chave.widgets.panel import Panel

_COPY_SYMBOL = -1


class LookBack:
    """Looking back over the rows played, to copy a peg or a whole row."""

    def __init__(self, board: "Board", panel: "Panel", draft: "Draft") -> None:
        self._board, self._panel, self._draft = board, panel, draft
        self._row, self._slot = len(board.history) - 1, min(draft.slot, len(draft.pegs) - 1)
        panel.palette.point(0)
        self._show()

    def on_key(self, key: str) -> str | None:
        history, draft = self._board.history, self._draft
        if key in VERTICAL:
            self._row = max(0, min(len(history) - 1, self._row - VERTICAL[key]))
        elif key in SIDEWAYS:
            self._slot = (self._slot + 1 + SIDEWAYS[key]) % (len(draft.pegs) + 1) - 1
        elif key == HOLD_A or (key == A and self._slot == _COPY_SYMBOL):
            draft.pegs = list(history[self._row][0])
            return "copied"
        elif key == A:
            draft.place(history[self._row][0][self._slot])
            return "copied"
        else:
            return "left"
        self._show()
        return None

    def _show(self) -> None:
        board = self._board
        if not board.in_view(self._row):
            board.look_at(self._row, self._draft.pegs)
            board.unlight()
        board.show_symbol(self._row, _COPY_SYMBOL, COPY)
        board.point(self._row, self._slot)
        a = say("lookback.row" if self._slot == _COPY_SYMBOL else "lookback.peg")
        self._panel.show_legend(
            say("lookback.choose"), a, say("lookback.hold"), say("lookback.return"), ""
        )


class Pencil:
    """Crossing colours out on the palette, so that Up and Down skip them."""

    def __init__(self, board: "Board", panel: "Panel", draft: "Draft", match: "Match") -> None:
        self._panel, self._match = panel, match
        self._colour = draft.colour() or 1
        board.hide_cursor()
        self._show()

    def on_key(self, key: str) -> str | None:
        palette, outcome = self._panel.palette, None
        if key in SIDEWAYS:
            self._colour = (self._colour - 1 + SIDEWAYS[key]) % palette.colours + 1
        elif key in VERTICAL:
            colour = self._colour - VERTICAL[key] * palette.across
            if 1 <= colour <= palette.colours:
                self._colour = colour
        elif key == A:
            outcome = self._cross()
        else:
            return "left"
        self._show()
        return outcome

    def _cross(self) -> str:
        match, palette = self._match, self._panel.palette
        crossed = match.crossed[match.turn()] ^ 1 << self._colour
        if crossed == (2 << palette.colours) - 2:
            return "all_crossed"
        match.crossed[match.turn()] = crossed
        palette.cross(crossed)
        return "crossed"

    def _show(self) -> None:
        match = self._match
        self._panel.palette.point(self._colour)
        name = say("peg_colour." + match.game.variant.palette[self._colour - 1])
        crossed = match.crossed[match.turn()] >> self._colour & 1
        a = say("lookback.uncross" if crossed else "lookback.cross")
        self._panel.show_legend(say("lookback.colour", name), a, "", say("lookback.return"), "")
