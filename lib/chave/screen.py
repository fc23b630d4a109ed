"""What all screens have in common.

A screen draws itself when it is made, and answers each key with a route or with None. A route is
the name of the next screen, or a tuple of that name and its arguments.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, Protocol

    from chave.app import App

    Route = str | tuple[Any, ...] | None
    Action = Callable[[], Route]

    class Mode(Protocol):
        """Takes the keys for a while: a question, looking back, crossing colours out."""

        holds: tuple[str, ...]

        def on_key(self, key: str) -> Route: ...


class Screen:
    holds: tuple[str, ...] = ()  # The buttons that mean something else when held.
    note_span = (0, 160)  # Left and width of the notes that rise from the bottom edge.

    def __init__(self, app: "App") -> None:
        self.app = app
        self.session = app.session
        self.display = app.device.display
        self.mode: Mode | None = None
        self.job: Generator[Any, None, Any] | None = None  # The solver's, run a slice at a time.
        self.changed = True

    def press(self, key: str) -> "Route":
        self.changed = True
        return (self.mode or self).on_key(key)

    def idle(self) -> "Route":
        """Called in each frame that has no key."""
        if self.job:
            try:
                self.on_progress(next(self.job))
            except StopIteration as end:
                self.job, self.changed = None, True
                return self.on_done(end.value)
        return None

    def on_key(self, key: str) -> "Route":
        return None

    def on_progress(self, percent: int) -> None:
        pass

    def on_done(self, result: "Any") -> "Route":
        return None

    def warn(self, words: str) -> None:
        """The yellow flag."""
        self.app.signals.cue("refusal")
        self.note(words, flag=True)

    def note(
        self,
        words: str,
        flag: bool = False,
        on_yes: "Action | None" = None,
        on_no: "Action | None" = None,
    ) -> None:
        """Shows words until the next key. With `on_yes` they are a question, for A or B."""
        from chave.widgets.note import Note

        self.mode = Note(self, words, flag, on_yes, on_no)
        self.changed = True
