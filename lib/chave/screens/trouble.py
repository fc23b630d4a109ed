"""Takes the place of a screen that failed."""

from chave.screen import Screen
from chave.texts import say
from chave.theme import WHITE
from chave.widgets.words import footer, heading, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class View(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.signals.show()
        heading(self.display, say("after_crash.title"))
        paragraph(self.display, say("after_crash.words"), 4, 22, 152, WHITE)
        footer(self.display, say("after_crash.keys"))

    def on_key(self, key: str) -> "Route":
        return "waking", False  # To the menu: the saved game may be what failed.
