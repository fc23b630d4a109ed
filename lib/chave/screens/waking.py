"""Loads the save, and says so if something is wrong with it."""

from chave.loading import load
from chave.screen import Screen
from chave.texts import say
from chave.theme import GOLD, WHITE
from chave.widgets.words import footer, paragraph
from hardware.keys import A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class View(Screen):
    def __init__(self, app: "App", first: bool) -> None:
        """After a crash it isn't the `first` time, and the way leads to the menu."""
        app.session, trouble = load(app.device.store, app.session.record)
        app.apply_settings()
        super().__init__(app)
        display, match = self.display, self.session.unfinished()
        self.route = match.route(resuming=True) if match and first else "menu"
        self.trouble = first and trouble
        if self.trouble:
            display.label(4, 4, say("save_notice.title"), GOLD)
            paragraph(display, say(f"save_notice.{trouble}"), 4, 22, 152, WHITE)
            footer(display, say("save_notice.go_on"))
        elif first:
            display.label(36, 46, "CHAVE", GOLD, scale=3)
        if first:
            display.drop_labels()

    def idle(self) -> "Route":
        # The name stays up while the next screen compiles, so it has to be shown first.
        return None if self.trouble or self.changed else self.route

    def on_key(self, key: str) -> "Route":
        if self.trouble and key != A:
            return None
        self.session.due = True  # A good record over the damaged one: the player is told once.
        return self.route
