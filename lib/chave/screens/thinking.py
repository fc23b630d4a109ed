"""The solver at work: on the computer's next guess, or else on a hint.

It lies over the board, whose code has gone to make room.
"""

from chave.state.match import DuelMatch, ReverseMatch
from chave.state.scores import OPPONENTS
from chave.texts import say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets.stage import draw_bar
from hardware.keys import START, B
from rules import solver
from rules.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import Match
    from chave.ui.context import Context
    from chave.ui.routes import Route
    from rules import Job


class Thinking(Screen):
    def __init__(self, context: "Context", match: "Match") -> None:
        super().__init__(context)
        self.match, self.for_hint = match, not match.computers_turn()
        # All that the solver is given is one player's own guesses and their marks.
        self.variant, self.history = match.game.variant, match.side(match.turn()).history
        self.strength = OPPONENTS[match.opponent] if isinstance(match, DuelMatch) else "master"
        self.job = self._think()
        name = say(f"opponent.{self.strength}")
        self.canvas.footer(say("thinking.hint" if self.for_hint else "thinking.computer", name))
        self.progress_bar = draw_bar(self.canvas)

    def on_key(self, key: str) -> "Route | None":
        if key not in (B, START):
            return None
        return routes.resume(self.match) if self.for_hint else routes.pause(self.match)

    def on_done(self, result: tuple[int, ...] | None) -> "Route":
        match = self.match
        if isinstance(match, ReverseMatch):
            return self._offer(match, result)
        assert result  # The rules marked these rows, so some secret fits them.
        if isinstance(match, DuelMatch) and not self.for_hint:
            match.send(result)
            # Until the end this row needs no write of its own: a resumed duel plays it again.
            self.session.save_due = bool(match.game.outcome)
            return routes.resume(match)
        assert match.draft
        match.hint, match.draft.pegs, match.draft.slot = result, list(result), 0
        self.session.save_due = not match.assisted  # Or the power switch would clear it.
        match.assisted = True
        fits = self.variant.could_be(result, self.history)
        return routes.resume(match, action="hint_note.fits" if fits else "hint_note.probe")

    def _think(self) -> "Job[tuple[int, ...] | None]":
        if self.for_hint:
            return (yield from solver.hint(self.variant, self.history))
        computer = solver.Breaker(self.variant, self.strength, Dice(self.match.seed).randrange)
        return (yield from computer.think(self.history))

    def _offer(self, match: ReverseMatch, guess: tuple[int, ...] | None) -> "Route":
        if not guess:
            self.signals.cue("refusal")
            return routes.confess(match)
        if len(self.history) == self.variant.rows:
            match.game.concede()
            self.session.save_due = True
        else:
            match.guess = guess
        return routes.resume(match)
