"""Loads the save, and says so if something is wrong with it."""

from chave.loading import load
from chave.screen import Screen
from chave.texts import say
from chave.theme import GOLD, WHITE
from chave.widgets.words import footer, heading, paragraph
from hardware.keys import A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class Waking(Screen):
    def __init__(self, app: "App", resume: bool) -> None:
        app.session, self._trouble = load(app.device.store)
        app.apply_settings()
        super().__init__(app)
        match = self.session.unfinished()
        self._next = match.route(resuming=True) if match and resume else "menu"
        if self._trouble:
            heading(self.display, say("save.title"))
            paragraph(self.display, say("save." + self._trouble), 4, 22, 152, WHITE)
            footer(self.display, say("save.go_on"))
        else:
            self.display.heading(36, 46, "CHAVE", GOLD, scale=3)

    def idle(self) -> "Route":
        # The name stays up while the next screen compiles, so it has to be shown first.
        return None if self._trouble or self.changed else self._next

    def on_key(self, key: str) -> "Route":
        if self._trouble and key != A:
            return None
        self.session.due = True  # A good record over the damaged one: the player is told once.
        return self._next
