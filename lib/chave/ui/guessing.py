"""Entering and sending rows: what the solo board and the duel's have in common."""

from chave.state.draft import Draft
from chave.texts import counted, say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets.sprites import BLANK, SEND
from hardware.keys import HOLD_SELECT, SELECT, START, VERTICAL, A, B
from rules.game import IllegalMove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import DuelMatch, SoloMatch
    from chave.ui.context import Context
    from chave.ui.modes import LookBack, Pencil
    from chave.ui.routes import Route
    from chave.widgets.board import Board
    from chave.widgets.panel import Panel
    from rules import Job


class Guessing(Screen):
    """A subclass makes the board and the panel, and then calls `begin`."""

    board: "Board"
    panel: "Panel"

    def __init__(self, context: "Context", match: "SoloMatch | DuelMatch") -> None:
        super().__init__(context)
        self.match, self.player = match, match.turn()
        self.game = match.side(self.player)
        self.mode: LookBack | Pencil | None = None  # It takes the keys for a while.

    def on_sent(self) -> "Route | None":
        raise NotImplementedError

    def begin(self, action: str) -> None:
        """`action` is what another screen asks of this one: "pencil", or a remark on a hint."""
        history, settings = self.game.history, self.session.settings
        if settings["count"] or settings["coach"]:
            self.match.assisted = True
        self.signals.show(history[-1][1] if history else (0, 0))
        self.panel.palette.cross(self.match.crossed[self.player])
        self.start_row()
        if action == "pencil":
            self.on_key(HOLD_SELECT)
        elif action:
            self.remark(say(action))

    def start_row(self) -> None:
        game, settings = self.game, self.session.settings
        if not self.match.draft:
            above = game.history[-1][0] if game.history else ()
            self.match.draft = Draft(game.variant, above)
            if above and settings["copy"]:
                self.match.draft.pegs = list(above)
        self.draft = self.match.draft
        self._resume()
        if settings["count"]:
            self.panel.info_line.show(say("guessing.counting"))
            self.job = self._count()

    def on_done(self, result: int) -> None:
        self.panel.info_line.show(counted("guessing.left", result))

    def on_key(self, key: str) -> "Route | None":
        if key == START:
            return routes.pause(self.match)
        if self.mode:
            self._follow_mode(self.mode.on_key(key))
        elif key == SELECT and not self.game.history:
            self.warn(say("refusals.no_rows"))
        elif key in (SELECT, HOLD_SELECT):
            from chave.ui import modes  # Late: most rows are entered without either.

            if key == SELECT:
                self.mode, self.holds = modes.LookBack(self.board, self.panel, self.draft), (A,)
            else:
                self.mode = modes.Pencil(self.board, self.panel, self.draft, self.match)
                self.holds = ()
        elif self.draft.edit(key, self.match.crossed[self.player]):
            return self._send() if self._may_send() else None
        else:
            if key in VERTICAL:
                self.signals.cue("peg")
            self._draw()
        return None

    def _follow_mode(self, outcome: str | None) -> None:
        if outcome == "all_crossed":
            self.warn(say("refusals.all_crossed"))
        if outcome in ("crossed", "copied"):
            self.signals.cue("peg")
        if outcome in ("copied", "left"):
            self._resume()

    def _count(self) -> "Job[int]":
        from rules import solver  # Late: it loads in the first slice, once the board is up.

        return (yield from solver.count(self.game.variant, self.game.history))

    def _resume(self) -> None:
        """Brings the keys and the view back to the row being entered."""
        self.mode, self.holds = None, (A, B, SELECT)
        self.board.show(self.game.history, len(self.game.history))
        self._draw()

    def _draw(self) -> None:
        draft, row, variant = self.draft, len(self.game.history), self.game.variant
        colour = draft.colour()
        self.board.show_pegs(row, draft.pegs)
        self.board.show_symbol(row, variant.pegs, BLANK if self._refusal() else SEND)
        self.board.point(row, draft.slot)
        self.panel.palette.point(colour)
        if draft.on_send():
            stick, a = say("guessing.slot"), say("guessing.send")
        else:
            name = say("peg_colour." + variant.palette[colour - 1] if colour else "guessing.colour")
            stick, a = say("guessing.turn", name), say("guessing.next")
        self.panel.show_legend(
            stick, a, say("guessing.hold"), say("guessing.remove"), say("guessing.more")
        )

    def _refusal(self) -> str | None:
        try:
            self.game.check(self.draft.pegs)
        except IllegalMove as refusal:
            return refusal.reason
        return None

    def _may_send(self) -> bool:
        """Whether the row can go at once. If not, this says why, or asks."""
        if reason := self._refusal():
            self.warn(say(f"refusals.{reason}"))
            return False
        if doubt := self._doubt():
            words, row = doubt
            self.board.look_at(row, self.draft.pegs)
            self.ask(say(words, row + 1), self._send, self._resume)
        return not doubt

    def _doubt(self) -> tuple[str, int] | None:
        """Why to ask before sending, and the row that shows it."""
        variant, history, guess = self.game.variant, self.game.history, tuple(self.draft.pegs)
        for row, (played, _) in enumerate(history):
            if played == guess:
                return "doubtful.played", row
        if not self.session.settings["coach"] or not all(guess):
            return None
        if (against := variant.contradicted_row(guess, history)) is not None:
            return "doubtful.contradicted", against
        return None if variant.could_be(guess, ()) else ("doubtful.repeats", len(history))

    def _send(self) -> "Route | None":
        self.match.send(self.draft.pegs)
        self.match.draft = self.job = None
        self.session.save_due = True
        return self.on_sent()
