"""The solver at work: on the computer's next guess, or else on a hint."""

from chave.state.match import DuelMatch, ReverseMatch
from chave.state.scores import OPPONENTS
from chave.texts import say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.dials import ProgressBar
from chave.widgets.theme import WHITE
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
        self._match, self._for_hint = match, not match.computers_turn()
        # All that the solver is given is one player's own guesses and their marks.
        self._variant, self._history = match.game.variant, match.side(match.turn()).history
        self.job = self._think()
        words = say("thinking.hint" if self._for_hint else "thinking.computer")
        self.canvas.centred(layout.THINKING_WORDS, WHITE, words)
        self._bar = ProgressBar(self.canvas, layout.PROGRESS)
        self.canvas.footer(say("thinking.cancel" if self._for_hint else "thinking.pause"))

    def on_key(self, key: str) -> "Route | None":
        if key not in (B, START):
            return None
        return routes.resume(self._match) if self._for_hint else routes.pause(self._match)

    def on_progress(self, percent: int) -> None:
        self.needs_refresh |= self._bar.show(percent)

    def on_done(self, result: tuple[int, ...] | None) -> "Route":
        match = self._match
        if isinstance(match, ReverseMatch):
            return self._offer(match, result)
        assert result  # The rules marked these rows, so some secret fits them.
        if isinstance(match, DuelMatch) and not self._for_hint:
            return self._play(match, result)
        assert match.draft
        match.draft.pegs, match.draft.slot = list(result), 0
        match.assisted = self.session.save_due = True  # Or the power switch would clear it.
        fits = self._variant.could_be(result, self._history)
        return routes.resume(match, action="hint_note.fits" if fits else "hint_note.probe")

    def _think(self) -> "Job[tuple[int, ...] | None]":
        match = self._match
        if self._for_hint:
            return (yield from solver.hint(self._variant, self._history))
        strength = OPPONENTS[match.opponent] if isinstance(match, DuelMatch) else "master"
        computer = solver.Breaker(self._variant, strength, Dice(match.seed).randrange)
        return (yield from computer.think(self._history))

    def _play(self, match: DuelMatch, guess: tuple[int, ...]) -> "Route":
        match.send(guess)
        outcome = match.game.outcome
        tune = {"white": "won", "black": "lost"}.get(outcome or "")
        self.signals.announce(match.side(0).history[-1][1], tune)
        # Until the end this row needs no write of its own, since a resumed duel plays it again.
        self.session.save_due = bool(outcome)
        return routes.resume(match)

    def _offer(self, match: ReverseMatch, guess: tuple[int, ...] | None) -> "Route":
        if not guess:
            self.signals.cue("refusal")
            return routes.confess(match)
        if len(self._history) == self._variant.rows:
            match.game.concede()
            self.session.save_due = True
            self.signals.cue("won")
        else:
            match.guess = guess
        return routes.resume(match)
