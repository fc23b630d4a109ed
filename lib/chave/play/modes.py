"""Two things to do on a board besides entering a row. Each says in a word what a key did."""

from chave.draw.panel import Panel
from chave.state.draft import Draft
from chave.texts import say
from hardware.keys import HOLD_A, SIDEWAYS, VERTICAL, A


class LookBack:
    """Looking back over the rows played, to copy a peg or, from its marks, a whole row."""

    holds: tuple[str, ...] = (A,)

    def __init__(self, panel: Panel, draft: Draft) -> None:
        self.board, self.draft = panel.board, draft
        self.row, self.slot = len(self.board.history) - 1, min(draft.slot, len(draft.pegs) - 1)
        panel.tell(say("lookback.keys"))
        self.board.point(self.row, self.slot)

    def on_key(self, key: str) -> str | None:
        board, draft = self.board, self.draft
        pegs = board.history[self.row][0]
        if key in VERTICAL:
            step = VERTICAL[key] if board.upward else -VERTICAL[key]
            self.row = max(0, min(len(board.history) - 1, self.row + step))
        elif key in SIDEWAYS:
            self.slot = (self.slot + SIDEWAYS[key]) % (len(pegs) + 1)
        elif key == HOLD_A or (key == A and self.slot == len(pegs)):
            draft.pegs = list(pegs)
            return "copied"
        elif key == A:
            draft.place(pegs[self.slot])
            return "copied"
        else:
            return "left"
        if self.row not in board.rows:
            board.show((self.row, len(board.history)))
        board.point(self.row, self.slot)
        return None


class Pencil:
    """Crossing colours out on the palette, so that Up and Down skip them."""

    holds: tuple[str, ...] = ()

    def __init__(self, panel: Panel, draft: Draft) -> None:
        self.board, self.palette, self.colour = panel.board, panel.palette, draft.colour() or 1
        panel.tell(say("lookback.pencil"))
        self.palette.show(self.colour, self.board.crossed)

    def on_key(self, key: str) -> str | None:
        board, colours, outcome = self.board, self.palette.colours, None
        if step := VERTICAL.get(key) or SIDEWAYS.get(key):
            self.colour = (self.colour - 1 + step) % colours + 1
        elif key != A:
            return "left"
        elif board.crossed ^ 1 << self.colour == (2 << colours) - 2:
            outcome = "all_crossed"
        else:
            board.crossed, outcome = board.crossed ^ 1 << self.colour, "crossed"
            board.draw()
        self.palette.show(self.colour, board.crossed)
        return outcome
