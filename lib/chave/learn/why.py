"""Why?: the next deduction, and the next."""

from chave.context import Context
from chave.learn.explanation import Explanation, in_words
from chave.routes import Route, resume
from chave.screen import Screen
from chave.state.match import Match
from chave.texts import say
from hardware.keys import HOLD_A, SELECT, START, A, B
from rules.deduction.notes import Notes, Step, blank


class Why(Screen):
    patient = True

    def __init__(self, context: Context, match: Match, steps: list[Step | None]) -> None:
        super().__init__(context)
        self.match, self.steps = match, steps
        self.focus = self.explanation = Explanation(self.canvas, match, (A,))
        self._next()

    def on_key(self, key: str) -> Route | None:
        if key in (B, START) or (self.over and key in (A, HOLD_A, SELECT)):
            return resume(self.match)
        if key == HOLD_A or (key in (A, SELECT) and not self.steps):
            self.explanation.card.erase_card()  # The board stays in view while more is found.
            return Route("reasoning", self.match, key == HOLD_A)
        if key in (A, SELECT):
            self._next()
        return None

    def _next(self) -> None:
        game = self.match.side(0)
        reason = in_words(self.steps.pop(0), game.history, self.match.notes or blank(game.variant))
        self.match.notes, self.over = reason.notes, not reason.facts
        _copy_to_own_notes(self.match, reason.notes)
        self.explanation.show(reason, say("why_card.back" if self.over else "why_card.keys"))


def _copy_to_own_notes(match: Match, proved: Notes) -> None:
    """What is proved goes over any guess of the player's that it contradicts."""
    own, every_slot = match.own_notes[0], (1 << proved.pegs) - 1
    for colour in range(1, proved.colours + 1):
        slots = proved.slots[colour]
        if proved.least[colour]:
            match.crossed[0] &= ~(1 << colour)
            if not slots & ~own.ruled_out[colour]:
                own.ruled_out[colour] = 0
        own.ruled_out[colour] = (own.ruled_out[colour] | every_slot & ~slots) & ~(
            slots & proved.placed
        )
    for slot, colour in enumerate(proved.code()):
        if colour or not proved.slots[own.placed[slot]] >> slot & 1:
            own.placed[slot] = colour
