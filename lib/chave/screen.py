"""The one base class, and all that the loop asks of a screen."""

from chave.card import Card
from chave.context import Context
from chave.draw.scene import Bar
from chave.routes import Route
from chave.tasks import Tasks


class Focus:
    """What has the player's hands on a screen, such as the row that is being entered."""

    def __init__(self, holds: tuple[str, ...] = (), bar: Bar | None = None) -> None:
        """`holds` are the buttons that mean something else when they are held."""
        self.holds, self.bar = holds, bar

    def on_hold(self, percent: int) -> None:
        """A is this near to counting as held."""
        if self.bar:
            self.bar.show(percent)

    def on_card(self, top: int) -> None:
        """A card covers all below `top`. When it goes, `top` is the screen's end."""


class Screen:
    """It draws itself when it is made. Its methods give the route to take, or None to stay."""

    patient = False  # The player may think here, so the board waits longer before it dims.

    def __init__(self, context: Context) -> None:
        self.context, self.session, self.signals = context, context.session, context.signals
        self.canvas = context.scene.canvas
        self.focus = Focus()
        # It warns, remarks and asks. The focus is looked up late, since screens replace it.
        self.card = Card(context, lambda top: self.focus.on_card(top))
        self.tasks = Tasks()  # It runs an animation or a job between keys.

    def on_key(self, key: str) -> Route | None:
        return None

    def on_idle(self) -> Route | None:
        """This frame has no key, and no task is under way."""
        return None
