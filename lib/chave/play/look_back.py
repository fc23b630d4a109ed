"""Looking back over the rows played, to copy a peg or, from its marks, a whole row."""

from chave.draw.panel import Panel
from chave.state.draft import Draft
from chave.texts import say
from hardware.keys import HOLD_A, SIDEWAYS, VERTICAL, A


class LookBack:
    def __init__(self, panel: Panel, draft: Draft) -> None:
        self.board, self.draft = panel.board, draft
        self.row, self.slot = len(self.board.history) - 1, min(draft.slot, len(draft.pegs) - 1)
        panel.tell(say("lookback.keys"))
        self.board.point(self.row, self.slot)

    def on_key(self, key: str) -> bool:
        """Says whether the player is still looking back."""
        board, draft = self.board, self.draft
        pegs = board.history[self.row][0]
        if key in VERTICAL:
            step = VERTICAL[key] if board.upward else -VERTICAL[key]
            self.row = max(0, min(len(board.history) - 1, self.row + step))
        elif key in SIDEWAYS:
            self.slot = (self.slot + SIDEWAYS[key]) % (len(pegs) + 1)
        else:
            if key == HOLD_A or (key == A and self.slot == len(pegs)):
                draft.pegs = list(pegs)
            elif key == A:
                draft.place(pegs[self.slot])
            return False
        if self.row not in board.rows:
            board.show((self.row, len(board.history)))
        board.point(self.row, self.slot)
        return True
