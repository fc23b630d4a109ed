"""What all screens have in common.

A screen draws itself when it is made, and answers each key with a route to the next screen, or with
None to stay. Between keys the loop moves on its animation, or else its job.
"""

from chave.texts import say
from chave.widgets.stage import draw_bar, draw_card, draw_sign
from hardware.keys import HOLD_A, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    from chave.ui.context import Context
    from chave.ui.routes import Route
    from chave.widgets.stage import Bar
    from rules import Job

    Action = Callable[[], Route | None]
    Animation = Generator[int, None, Route | None]  # It yields the milliseconds to its next step.
    Card = tuple[
        str, str, bool
    ]  # Its words, the keys under it, and whether it has the yellow flag.


class Screen:
    holds: tuple[str, ...] = ()  # These buttons mean something else when they are held.
    patient = False  # The player may think here, so the board waits longer before it dims.
    job: "Job[Any] | None" = None  # It is the solver's, and runs a slice at a time.
    animation: "Animation | None" = None
    hold_bar: "Bar | None" = None  # It fills while A is held.
    progress_bar: "Bar | None" = None  # It fills as the job goes.
    pending_card: "Card | None" = None
    on_yes: "Action | None" = None  # With this, the card is a question.
    card_open = False

    def __init__(self, context: "Context") -> None:
        self.context, self.session, self.signals = context, context.session, context.signals
        self.canvas = context.stage.canvas
        self.needs_refresh = True

    def on_key(self, key: str) -> "Route | None":
        return None

    def on_idle(self) -> "Route | None":
        return None

    def on_card(self, top: int) -> None:
        """A card has come over the screen, or with 0 has gone."""

    def on_done(self, result: "Any") -> "Route | None":
        """The job has ended."""
        return None

    def warn(self, words: str) -> None:
        """Raises the yellow flag, until the next key."""
        self.signals.cue("refusal")
        self.pending_card = words, "", True

    def remark(self, words: str) -> None:
        self.pending_card = words, "", False

    def ask(self, words: str, on_yes: "Action", keys: str = "question.answer") -> None:
        """Only a hold says yes, so that no run of taps can answer its own question."""
        self.pending_card, self.on_yes = (words, say(keys), True), on_yes

    def animate(self, animation: "Animation") -> None:
        """A key runs it to its end at once, so it must leave the screen as it should stay."""
        self.animation, self._next_step_at = animation, self.context.device.clock.now()

    # The rest is for the loop.

    def press(self, key: str) -> "Route | None":
        self.needs_refresh = True
        if route := self.finish_animation():
            return route
        on_yes, self.on_yes = self.on_yes, None
        if self.card_open:
            self.card_open = False
            self.context.stage.cards.erase_card()
            self.on_card(0)
        if on_yes:
            return on_yes() if key == HOLD_A else None
        return self.on_key(key)  # A remark costs no press.

    def idle(self, hold_percent: int) -> "Route | None":
        bar = self._answer_bar if self.on_yes and self.card_open else self.hold_bar
        if bar and bar.show(hold_percent):
            self.needs_refresh = True
        if self.pending_card:
            self._show_card(*self.pending_card)
        elif self.animation:
            due = self.context.device.clock.since(self._next_step_at) >= 0
            return self._step_animation() if due else None
        elif self.job:
            try:
                percent = next(self.job)
                self.needs_refresh |= bool(self.progress_bar and self.progress_bar.show(percent))
            except StopIteration as end:
                self.job, self.needs_refresh = None, True
                return self.on_done(end.value)
        else:
            return self.on_idle()
        return None

    def keys_to_hold(self) -> tuple[str, ...]:
        return (A,) if self.on_yes else self.holds

    def busy(self) -> bool:
        return bool(self.pending_card or (self.job and not self.animation))

    def occupied(self) -> bool:
        """Whether something is under way that a card mustn't break into."""
        return bool(self.job or self.animation or self.on_yes)

    def finish_animation(self) -> "Route | None":
        while self.animation:
            if route := self._step_animation():
                return route
        return None

    def _step_animation(self) -> "Route | None":
        assert self.animation
        self.needs_refresh = True
        started = self.context.device.clock.now()
        try:
            self._next_step_at = started + next(self.animation)
        except StopIteration as end:
            self.animation = None
            route: Route | None = end.value
            return route
        return None

    def _show_card(self, words: str, keys: str, flag: bool) -> None:
        """This waits for a frame of its own, since a key's calls leave too little of the stack."""
        cards = self.context.stage.cards
        cards.erase_card()
        self.on_card(draw_card(cards, words, keys))
        if flag:
            draw_sign(cards)
        if keys:
            self._answer_bar = draw_bar(cards)
        self.pending_card, self.card_open, self.needs_refresh = None, True, True
