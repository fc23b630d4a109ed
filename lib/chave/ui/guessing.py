"""Playing rows at a secret: what the solo board, the duel's and a riddle's have in common."""

from chave.state.draft import Draft
from chave.texts import counted, names, say
from chave.ui import routes
from chave.ui.editing import Editing
from hardware.keys import HOLD_SELECT, SELECT, START, A, B
from rules.game import IllegalMove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from chave.state.match import DuelMatch, Exercise, SoloMatch
    from chave.ui.context import Context
    from chave.ui.modes import LookBack, Pencil
    from chave.ui.routes import Route
    from chave.widgets.rows import Rows
    from rules import Job

MARK_MS = 110


class Guessing(Editing):
    """A subclass makes the board and the panel, and then calls `start_row` or reveals marks."""

    holds: tuple[str, ...] = (A, B, SELECT)
    mode: "LookBack | Pencil | None" = None  # It takes the keys for a while.
    left = ""  # It is the count of codes, in words.

    def __init__(
        self, context: "Context", match: "SoloMatch | DuelMatch | Exercise", player: int
    ) -> None:
        super().__init__(context)
        self.match, self.player, self.game = match, player, match.side(player)
        self.notes = match.notes
        if self.aided("count") or self.aided("coach"):
            match.assisted = True

    def send(self) -> "Route | None":
        raise NotImplementedError

    def aided(self, setting: str) -> bool:
        return self.match.aids and bool(self.session.settings[setting])

    def start_row(self, action: str = "") -> None:
        """`action` is what another screen asks of this one: "pencil", or a remark on a hint."""
        match, history = self.match, self.game.history
        if not match.draft:
            match.draft = Draft(self.game.variant, history[-1][0] if history else ())
            if self.session.settings["copy"]:
                crossed = self.board.crossed
                match.draft.pegs = [0 if crossed >> peg & 1 else peg for peg in match.draft.above]
        self.draft = match.draft
        self.signals.show(history[-1][1] if history else (0, 0))
        if self.aided("count") and history:
            self.job = self._count()
        self.show_rows()
        self.tell()
        if action == "pencil":
            self.on_key(HOLD_SELECT)
        elif action:
            self.remark(say(action))

    def tell(self) -> None:
        """The strip has the controls on the first row, and then the last marks in words."""
        if not self.game.history:
            self.panel.tell(say("guessing.keys"))
        elif self.left:
            self.panel.tell(say("guessing.short", *self.game.history[-1][1]) + "\n" + self.left)
        else:
            self.panel.tell(names.marks(self.game.variant, self.game.history[-1][1]))

    def reveal(self, board: "Rows") -> "Generator[int]":
        """Brings the last row's marks on one by one, each with its note and its light."""
        row = len(board.history) - 1
        black, white = board.history[row][1]
        for count in range(1, 1 + black + white) or (0,):
            marks = min(count, black), max(0, count - black)
            board.show_marks(row, marks)
            self.signals.show(marks)
            self.signals.cue("white" if marks[1] else "black" if count else "empty")
            yield MARK_MS

    def on_key(self, key: str) -> "Route | None":
        if key == START:
            self.panel.goal.erase()  # The pause menu would cut it in half.
            return routes.pause(self.match)
        if self.mode:
            self._follow_mode(self.mode.on_key(key))
        elif key == SELECT and not self.game.history:
            self.warn(say("refusals.no_rows"))
        elif key in (SELECT, HOLD_SELECT):
            from chave.ui import modes  # Late: most rows are entered without either.

            self.rest()
            if key == SELECT:
                self.mode, self.holds = modes.LookBack(self.panel, self.draft), (A,)
            else:
                self.mode, self.holds = modes.Pencil(self.panel, self.draft), ()
        else:
            return super().on_key(key)
        return None

    def on_card(self, top: int) -> None:
        if self.hold_bar:  # Otherwise no row is being entered, and none needs keeping in view.
            super().on_card(top)

    def on_done(self, result: int) -> None:
        self.left = counted("guessing.left", result)
        if not self.mode:
            self.tell()

    def on_send(self, held: bool) -> "Route | None":
        """A row that is likely to be a slip goes only on a hold."""
        guess = tuple(self.draft.pegs)
        played = [row for row, (pegs, _) in enumerate(self.game.history) if pegs == guess]
        if reason := self._refusal():
            self.warn(say(f"refusals.{reason}"))
        elif not held and not all(guess):
            self.warn(say("doubtful.gaps"))
        elif not held and played:
            self.named = (played[0],)
            self.warn(say("doubtful.played", played[0] + 1))
        elif (
            self.aided("coach")
            and all(guess)
            and guess != self.match.hint
            and (doubt := self.doubt())
        ):
            self.ask(doubt, self.send, "doubtful.keys")
        else:
            return self.send()
        return None

    def ready(self) -> bool:
        return not self._refusal()

    def doubt(self) -> str:
        """Why the draft can't be the secret, if it can't."""
        variant, history, code = self.game.variant, self.game.history, self.draft.pegs
        row = variant.contradicted_row(code, history)
        if row is None:
            fits = variant.could_be(code, ())
            return "" if fits else say("doubtful.repeats", names.repeats(variant))
        self.named, (guess, marks) = (row,), history[row]
        would = names.drawn(variant.score(code, guess))
        return say("doubtful.contradicted", row + 1, would, names.drawn(marks))

    def _refusal(self) -> str | None:
        try:
            self.game.check(self.draft.pegs)
        except IllegalMove as refusal:
            return refusal.reason
        return None

    def _follow_mode(self, outcome: str | None) -> None:
        self.match.crossed[self.player] = self.board.crossed
        if outcome == "all_crossed":
            self.warn(say("refusals.all_crossed"))
        if outcome in ("crossed", "copied"):
            self.signals.cue("click")
        if outcome in ("copied", "left"):
            self.mode, self.holds = None, Guessing.holds
            self.show_rows()
            self.tell()

    def _count(self) -> "Job[int]":
        from rules import solver  # Late: it loads in a slice, once the board is up.

        return (yield from solver.count(self.game.variant, self.game.history))
