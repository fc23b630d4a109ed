"""One player's view of a duel."""

from chave.state.match import DuelMatch
from chave.texts import names, say
from chave.ui import routes
from chave.ui.duels import draw_duel, name_of
from chave.ui.guessing import MARK_MS, Guessing
from chave.widgets.duel_board import DuelBoard, DuelPanel
from hardware.keys import START, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route
    from chave.ui.screen import Animation


class DuelScreen(Guessing):
    match: DuelMatch
    board: DuelBoard
    passing = False  # The round is over, and the board is to go to the other player.

    def __init__(self, context: "Context", match: DuelMatch, action: str) -> None:
        super().__init__(context, match, 0 if match.opponent else match.turn())
        variant = self.game.variant
        self.board = draw_duel(self.canvas, match, self.player)
        self.panel = DuelPanel(self.canvas, self.board, variant.colours)
        if match.unseen[self.player]:
            self._await_marks()
        elif match.computers_turn():
            self.board.draft = match.game.waiting or ()
            self.board.show((len(self.game.history),))
            self.rest()
        else:
            self.start_row(action)
            if not self.game.history:
                opponent = name_of(match, 1 - self.player)
                self.panel.introduce(say("duel_board.goal", opponent, names.meanings(variant)))

    def on_key(self, key: str) -> "Route | None":
        if self.passing:
            return routes.resume(self.match, after_break=True) if key in (A, START) else None
        return self.on_idle() or super().on_key(key)

    def on_idle(self) -> "Route | None":
        return routes.thinking(self.match) if self.match.computers_turn() else None

    def send(self) -> "Route | None":
        match = self.match
        match.send(self.draft.pegs)
        match.draft = self.job = None
        self.session.save_due = True
        self.panel.goal.erase()
        if not match.game.waiting:
            self.passing, self.holds = True, ()
            self._await_marks()
            return None
        self.signals.cue("click")
        self.rest()
        return self.on_idle() or routes.resume(match, after_break=True)

    def _await_marks(self) -> None:
        board, row = self.board, len(self.game.history) - 1
        self.match.unseen[self.player], self.left, board.draft = False, "", ()
        self.rest()
        self.panel.tell("")
        board.show((row,))
        board.show_marks(row, (0, 0))
        board.other.show_marks(row, None)
        board.other.show_pegs(row, bytes(board.pegs))
        self.signals.show()
        self.animate(self._round_ends(row))

    def _round_ends(self, row: int) -> "Animation":
        """The opponent's pegs drop in, and both rows get their marks, the player's own last."""
        board, match = self.board, self.match
        guess = board.other.history[row][0]
        for slot, peg in enumerate(guess, 1):
            board.other.show_pegs(row, guess[:slot])
            self.signals.peg(peg)
            yield MARK_MS
        yield from self.reveal(board.other)
        # Finding the words in this pause keeps the frame that shows them short.
        words = names.marks(self.game.variant, self.game.history[row][1])
        words += ("\n" + say("duel_board.pass")) * self.passing
        yield 2 * MARK_MS
        yield from self.reveal(board)
        if match.game.outcome:
            yield 3 * MARK_MS
            return routes.duel_over(match)
        self.panel.tell(words)
        if not self.passing:
            yield 0
            board.show((row + 1,))
            yield 0
            self.start_row()
        return None
