"""What all screens have in common.

A screen draws itself when it is made, and answers each key with a route to the next screen, or with
None to stay. Between keys the loop moves on its animation, or else its job.
"""

from chave.widgets import layout
from chave.widgets.note import draw_note
from hardware.keys import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    from chave.ui.context import Context
    from chave.ui.routes import Route
    from rules import Job

    Action = Callable[[], Route | None]
    Animation = Generator[int, None, Route | None]  # It yields the milliseconds to its next step.


class Note:
    """Words that lie over a screen until the next key. With `on_yes` they are a question."""

    def __init__(
        self, words: str, flag: bool, on_yes: "Action | None", on_no: "Action | None"
    ) -> None:
        self.words, self.flag, self.on_yes, self.on_no = words, flag, on_yes, on_no


class Screen:
    holds: tuple[str, ...] = ()  # These buttons mean something else when they are held.
    note_area = layout.SCREEN

    def __init__(self, context: "Context") -> None:
        self.context = context
        self.canvas, self.session, self.signals = context.canvas, context.session, context.signals
        self.job: Job[Any] | None = None  # It is the solver's, and runs a slice at a time.
        self.animation: Animation | None = None
        self._next_step_at = 0
        self.pending_note: Note | None = None
        self.open_note: Note | None = None
        self.needs_refresh = True

    def on_key(self, key: str) -> "Route | None":
        return None

    def on_idle(self) -> "Route | None":
        return None

    def on_progress(self, percent: int) -> None:
        pass

    def on_done(self, result: "Any") -> "Route | None":
        """The job has ended."""
        return None

    def warn(self, words: str) -> None:
        """Raises the yellow flag."""
        self.signals.cue("refusal")
        self.pending_note = Note(words, True, None, None)

    def remark(self, words: str) -> None:
        self.pending_note = Note(words, False, None, None)

    def ask(
        self, words: str, on_yes: "Action", on_no: "Action | None" = None, flag: bool = True
    ) -> None:
        self.pending_note = Note(words, flag, on_yes, on_no)

    def animate(self, animation: "Animation") -> None:
        """A key runs it to its end at once, so it must leave the screen as it should stay."""
        self.animation, self._next_step_at = animation, self.context.device.clock.now()

    # The rest is for the loop.

    def press(self, key: str) -> "Route | None":
        self.needs_refresh = True
        while self.animation:
            if route := self._step_animation():
                return route
        note = self.open_note
        if note and note.on_yes:
            if key not in (A, B):
                return None
            self._close_note()
            action = note.on_yes if key == A else note.on_no
            return action() if action else None
        if note:
            self._close_note()  # A remark costs no press.
        return self.on_key(key)

    def idle(self) -> "Route | None":
        clock = self.context.device.clock
        if self.pending_note:
            self._show_note(self.pending_note)
        elif self.animation:
            return self._step_animation() if clock.since(self._next_step_at) >= 0 else None
        elif self.job:
            try:
                self.on_progress(next(self.job))
            except StopIteration as end:
                self.job, self.needs_refresh = None, True
                return self.on_done(end.value)
        else:
            return self.on_idle()
        return None

    def keys_to_hold(self) -> tuple[str, ...]:
        """A question is answered as the button goes down."""
        return () if self.open_note and self.open_note.on_yes else self.holds

    def busy(self) -> bool:
        return bool(self.pending_note or (self.job and not self.animation))

    def occupied(self) -> bool:
        """Whether something is under way that a note mustn't break into."""
        return bool(self.job or self.animation or (self.open_note and self.open_note.on_yes))

    def has_note(self) -> bool:
        return bool(self.pending_note or self.open_note)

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

    def _show_note(self, note: Note) -> None:
        """This waits for a frame of its own, since a key's calls leave too little of the stack."""
        self._close_note()
        draw_note(self.canvas.overlay(), self.note_area, note.words, note.flag, bool(note.on_yes))
        self.open_note, self.pending_note, self.needs_refresh = note, None, True

    def _close_note(self) -> None:
        self.canvas.overlay().erase()
        self.open_note = None
