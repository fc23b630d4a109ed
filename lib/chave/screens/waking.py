"""Loads the save, and leads on to where the player left off. It draws nothing."""

from chave.loading import load
from chave.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class View(Screen):
    def __init__(self, app: "App", first: bool) -> None:
        """After a crash it isn't the `first` time, and the way leads to the menu."""
        app.session, trouble = load(app.device.store, app.session.record)
        super().__init__(app)
        match = self.session.unfinished()
        self.route = match.route(resuming=True) if match and first else "menu"
        if first and trouble:
            self.route = "notice", trouble, self.route
        app.apply_settings()
        self.changed = False

    def idle(self) -> "Route":
        return self.route

    def on_key(self, key: str) -> "Route":
        return self.route
