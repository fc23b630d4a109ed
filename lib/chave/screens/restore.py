"""Loads the save file from the drive even though it is older: a backup, or another board's."""

from chave.texts import say
from chave.ui import routes
from chave.ui.context import Context
from chave.ui.routes import Route
from chave.ui.screen import Screen
from hardware.keys import A, B


class Restore(Screen):
    def __init__(self, context: Context, back: Route) -> None:
        super().__init__(context)
        self._back = back
        self.canvas.page(say("settings.restore"), say("load_backup.keys"))
        self.canvas.body(say("load_backup.words"))

    def on_key(self, key: str) -> Route | None:
        if key == A:
            self.ask(say("load_backup.sure"), self._restore)
        return self._back if key == B else None

    def _restore(self) -> Route | None:
        session = self.context.copies().load_backup()
        if not session:
            self.warn(say("load_backup.nothing"))
            return None
        self.context.session = session
        self.context.apply_settings()
        return routes.menu()
