"""What all screens have in common.

A screen draws itself when it is made, and answers each key with a route or with None. A route is
the name of the next screen, or a tuple of that name and its arguments.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    from chave.app import App
    from chave.widgets.note import Note

    Route = str | tuple[Any, ...] | None
    Action = Callable[[], Route]


class Screen:
    holds: tuple[str, ...] = ()  # The buttons that mean something else when held.
    note_span = (0, 160)  # Left and width of the notes that rise from the bottom edge.

    def __init__(self, app: "App") -> None:
        self.app = app
        self.session = app.session
        self.display = app.device.display
        self.mode: Any = None  # Has `holds` and `on_key`, and takes the keys for a while.
        self.job: Generator[Any, None, Any] | None = None  # The solver's, run a slice at a time.
        self.waiting: tuple[Any, ...] = ()  # A note, until the next frame shows it.
        self.shown: Note | None = None
        self.battery: Any = None  # The sign that Power adds.
        self.changed = True

    def press(self, key: str) -> "Route":
        self.changed = True
        if self.shown and not self.shown.on_yes:  # A remark costs no press.
            self.shown.close()
        return (self.shown or self.mode or self).on_key(key)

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
        self.waiting = words, flag, on_yes, on_no

    def show_note(self) -> None:
        """Called from the loop: from inside a key's calls, wrapping would overflow the stack."""
        from chave.widgets.note import Note

        if self.shown:
            self.shown.close()
        self.shown = Note(self, *self.waiting)
        self.waiting, self.changed = (), True
