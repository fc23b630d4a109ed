"""The solver at work, over the board: on the computer's next guess, or else on a hint."""

from chave.context import Context
from chave.draw.scene import draw_bar
from chave.play import starts
from chave.routes import Route, resume
from chave.screen import Screen
from chave.state.match import DuelMatch, Match, ReverseMatch
from chave.state.scores import OPPONENTS
from chave.texts import say
from hardware.keys import START, B
from rules import solver
from rules.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.tasks import Task


class Thinking(Screen):
    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self.match, self.for_hint = match, not match.computers_turn()
        # All that the solver is given is one player's own guesses and their marks.
        self.variant, self.history = match.game.variant, match.side(match.turn()).history
        self.strength = OPPONENTS[match.opponent] if isinstance(match, DuelMatch) else "master"
        name = say(f"opponent.{self.strength}")
        self.canvas.footer(say("thinking.hint" if self.for_hint else "thinking.computer", name))
        self.bar = draw_bar(self.canvas)
        self.tasks.job = self._find_hint() if self.for_hint else self._guess()

    def on_key(self, key: str) -> Route | None:
        if key not in (B, START):
            return None
        return resume(self.match) if self.for_hint else Route("pause", self.match)

    def _find_hint(self) -> "Task":
        yield from self.bar.follow(self.match.find_hint())
        return starts.hint(self.match)

    def _guess(self) -> "Task":
        match = self.match
        computer = solver.Breaker(self.variant, self.strength, Dice(match.seed).randrange)
        guess = yield from self.bar.follow(computer.think(self.history))
        if not guess:  # Only marks that the player gave can fit no secret.
            self.signals.cue("refusal")
            return Route("confess", match)
        if isinstance(match, DuelMatch):
            match.send(guess)
        elif isinstance(match, ReverseMatch):
            match.offer(guess)
        return resume(match)
