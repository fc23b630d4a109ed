"""The solver at work: on a hint, or on the computer's next guess."""

from chave.draft import Draft
from chave.match import CHALLENGE, OPPONENTS
from chave.screen import Screen
from chave.texts import say
from chave.theme import GOLD, SHADE, WHITE
from chave.widgets.words import centred, footer
from hardware.keys import START, B
from rules import solver
from rules.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route

_BAR_WIDTH = 120


class Thinking(Screen):
    def __init__(self, app: "App", hint: bool = False) -> None:
        super().__init__(app)
        assert self.session.match
        match = self._match = self.session.match
        # All that the solver is given is one player's own guesses and their marks.
        game = match.game(match.turn())
        self._variant, self._history, self._hint = game.variant, game.history, hint
        if hint:
            self.job = solver.hint(game.variant, game.history)
        else:
            strength = OPPONENTS[match.opponent or -1]
            breaker = solver.Breaker(game.variant, strength, Dice(match.seed).randrange)
            self.job = breaker.think(game.history)
        centred(self.display, say("thinking.hint" if hint else "thinking.computer"), 44, WHITE)
        self.display.box(20, 62, _BAR_WIDTH, 6, SHADE)
        self._bar = self.display.box(20, 62, 1, 6, GOLD)
        footer(self.display, say("thinking.cancel" if hint else "thinking.pause"))

    def on_key(self, key: str) -> "Route":
        if key not in (B, START):
            return None
        return self._match.route() if self._hint else "pause"

    def on_progress(self, percent: int) -> None:
        width = _BAR_WIDTH * percent // 100
        if width >= self._bar.width + 6:
            self._bar.width, self.changed = width, True

    def on_done(self, result: tuple[int, ...] | None) -> "Route":
        if self._match.kind == CHALLENGE:
            return self._offer_guess(result)
        assert result  # The rules marked these rows, so some secret fits them.
        return self._give_hint(result) if self._hint else self._play_black(result)

    def _give_hint(self, guess: tuple[int, ...]) -> "Route":
        match, variant = self._match, self._variant
        assert match.draft
        match.draft.pegs, match.draft.slot = list(guess), 0
        match.assisted = self.session.due = True  # Saved now, or the power switch would clear it.
        fits = variant.could_be(guess, self._history)
        return match.route(), "hint.fits" if fits else "hint.probe"

    def _play_black(self, guess: tuple[int, ...]) -> "Route":
        duel = self._match.play
        white_marks, _ = duel.submit(guess)
        self.app.signals.announce(white_marks, {"white": "won", "black": "lost"}.get(duel.outcome))
        # Until the end this row needs no write of its own: a resumed duel plays it again.
        if duel.outcome:
            self.session.moved()
        return self._match.route()

    def _offer_guess(self, guess: tuple[int, ...] | None) -> "Route":
        match = self._match
        if not guess:
            self.app.signals.cue("refusal")
            return "confess"
        if len(self._history) == self._variant.rows:
            match.play.concede()
            self.session.moved()
            self.app.signals.cue("won")
        else:
            match.draft = Draft(self._variant)
            match.draft.pegs = list(guess)
        return match.route()
