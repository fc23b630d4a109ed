"""Loads the save file from the drive even though it is older: a backup, or another board's."""

from chave.texts import say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.theme import WHITE
from hardware.keys import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Restore(Screen):
    def __init__(self, context: "Context", back: "Route") -> None:
        super().__init__(context)
        self._back = back
        self.canvas.heading(say("settings.restore"))
        self.canvas.paragraph(layout.BODY, say("load_backup.words"), WHITE)
        self.canvas.footer(say("load_backup.keys"))

    def on_key(self, key: str) -> "Route | None":
        if key == A:
            self.ask(say("load_backup.sure"), self._restore)
        return self._back if key == B else None

    def _restore(self) -> "Route | None":
        session = self.context.save.load_backup()
        if not session:
            self.warn(say("load_backup.nothing"))
            return None
        self.context.session = session
        self.context.apply_settings()
        return routes.menu()
