"""Tells the player, at power-on, that the save is damaged or from a newer version."""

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
    def __init__(self, app: "App", trouble: str, route: "Route") -> None:
        super().__init__(app)
        self.route = route
        self.display.label(4, 4, say("save_notice.title"), GOLD)
        paragraph(self.display, say(f"save_notice.{trouble}"), 4, 22, 152, WHITE)
        footer(self.display, say("save_notice.go_on"))

    def on_key(self, key: str) -> "Route":
        if key != A:
            return None
        self.session.due = True  # A good record over the damaged one: the player is told once.
        return self.route
