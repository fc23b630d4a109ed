"""Tells the player that the save is damaged or from a newer version, or that the game failed."""

from chave.texts import say
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.theme import WHITE
from hardware.keys import A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Notice(Screen):
    def __init__(self, context: "Context", trouble: str, onward: "Route") -> None:
        super().__init__(context)
        self._onward, self._crashed = onward, trouble == "crash"
        self.signals.show()
        if self._crashed:
            self.canvas.heading(say("after_crash.title"))
        else:
            self.canvas.label_heading(say("save_notice.title"))
        words = "after_crash.words" if self._crashed else f"save_notice.{trouble}"
        self.canvas.paragraph(layout.BODY, say(words), WHITE)
        self.canvas.footer(say("after_crash.keys" if self._crashed else "save_notice.go_on"))

    def on_key(self, key: str) -> "Route | None":
        if key != A and not self._crashed:
            return None
        self.session.save_due = True  # A good record over a damaged one means being told only once.
        return self._onward
