"""What a screen has under way between keys: an animation, and a job that fills its pauses.

Both are generators, and may return a route.
"""

from chave.routes import Route
from hardware import clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    Task = Generator[int, None, Route | None]

_WORK_MS = 25  # A key waits this long for a job, and for the slice that is under way.
_GUARDED_MS = 700


class Tasks:
    def __init__(self) -> None:
        self.animation: Task | None = None  # It yields the milliseconds to its next step.
        self.job: Task | None = None  # It yields between short slices of long work.
        self._guarded = False
        self._started_at = self._step_at = 0

    def animate(self, animation: "Task", guarded: bool = False) -> None:
        """A key runs it to its end at once, so it must leave the screen as it should stay.

        If it is guarded, that key does nothing else, and at first not even that. So a press that
        was meant for the last row can't start the next game.
        """
        self.animation, self._guarded = animation, guarded
        self._started_at = self._step_at = clock.now()

    def is_guarded(self) -> bool:
        return self._guarded and self.animation is not None

    def is_due(self) -> bool:
        if not self.animation:
            return self.job is not None
        wait_ms = -clock.since(self._step_at)
        return wait_ms <= 0 or (self.job is not None and wait_ms > _WORK_MS)

    def step(self) -> Route | None:
        """To be called when one is due."""
        if self.animation and not (self.job and clock.since(self._step_at) < 0):
            return self._step_animation()
        assert self.job
        started = clock.now()
        try:
            next(self.job)
            while clock.since(started) < _WORK_MS:
                next(self.job)
        except StopIteration as end:
            route: Route | None = end.value
            self.job = None
            return route
        return None

    def skip(self) -> Route | None:
        if self.is_guarded() and 0 <= clock.since(self._started_at) < _GUARDED_MS:
            return None
        while self.animation:
            if route := self._step_animation():
                return route
        return None

    def _step_animation(self) -> Route | None:
        assert self.animation
        try:
            self._step_at = clock.now() + next(self.animation)
        except StopIteration as end:
            route: Route | None = end.value
            self.animation = None
            return route
        return None
