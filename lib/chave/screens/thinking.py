"""The solver at work: on a hint, or on the computer's next guess."""

from chave.draft import Draft
from chave.match import CHALLENGE, OPPONENTS
from chave.screen import Screen
from chave.texts import say
from chave.theme import GOLD, SHADE, WHITE
from chave.widgets.words import centred, footer
from hardware.keys import START, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route
    from rules.solver import Job, Pegs

WIDTH = 120


class View(Screen):
    def __init__(self, app: "App", hint: bool = False) -> None:
        super().__init__(app)
        assert self.session.match
        match = self.match = self.session.match
        # All that the solver is given is one player's own guesses and their marks.
        game = match.game(match.turn())
        self.variant, self.history, self.for_hint = game.variant, game.history, hint
        self.job = self.think()
        centred(self.display, say("thinking.hint" if hint else "thinking.computer"), 44, WHITE)
        self.display.box(20, 62, WIDTH, 6, SHADE)
        self.bar = self.display.box(20, 62, 1, 6, GOLD)
        footer(self.display, say("thinking.cancel" if hint else "thinking.pause"))

    def think(self) -> "Job[Pegs | None]":
        from rules import solver
        from rules.dice import Dice

        solver.count(self.variant, ())  # Compiles half of the solver, with a frame before the rest.
        yield 0
        if self.for_hint:
            return (yield from solver.hint(self.variant, self.history))
        strength = OPPONENTS[self.match.opponent or -1]
        computer = solver.Breaker(self.variant, strength, Dice(self.match.seed).randrange)
        return (yield from computer.think(self.history))

    def on_key(self, key: str) -> "Route":
        if key not in (B, START):
            return None
        return self.match.route() if self.for_hint else "pause"

    def on_progress(self, percent: int) -> None:
        width = WIDTH * percent // 100
        if width >= self.bar.width + 6:
            self.bar.width, self.changed = width, True

    def on_done(self, result: tuple[int, ...] | None) -> "Route":
        if self.match.kind == CHALLENGE:
            return self.offer(result)
        assert result  # The rules marked these rows, so some secret fits them.
        return self.hint(result) if self.for_hint else self.play(result)

    def hint(self, guess: tuple[int, ...]) -> "Route":
        match, variant = self.match, self.variant
        assert match.draft
        match.draft.pegs, match.draft.slot = list(guess), 0
        match.assisted = self.session.due = True  # Saved now, or the power switch would clear it.
        fits = variant.could_be(guess, self.history)
        return match.route(), "hint_note.fits" if fits else "hint_note.probe"

    def play(self, guess: tuple[int, ...]) -> "Route":
        duel = self.match.play
        marks, _ = duel.submit(guess)
        self.app.signals.announce(marks, {"white": "won", "black": "lost"}.get(duel.outcome))
        # Until the end this row needs no write of its own: a resumed duel plays it again.
        if duel.outcome:
            self.session.moved()
        return self.match.route()

    def offer(self, guess: tuple[int, ...] | None) -> "Route":
        match = self.match
        if not guess:
            self.app.signals.cue("refusal")
            return "confess"
        if len(self.history) == self.variant.rows:
            match.play.concede()
            self.session.moved()
            self.app.signals.cue("won")
        else:
            match.draft = Draft(self.variant)
            match.draft.pegs = list(guess)
        return match.route()
