"""Loads the save file from the drive even though it is older: a backup, or another board's."""

from chave.loading import Copy
from chave.screen import Screen
from chave.texts import say
from chave.theme import WHITE
from chave.widgets.words import footer, heading, paragraph
from hardware.keys import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class View(Screen):
    def __init__(self, app: "App", back: "Route") -> None:
        super().__init__(app)
        self.back = back
        heading(self.display, say("settings.restore"))
        paragraph(self.display, say("load_backup.words"), 4, 22, 152, WHITE)
        footer(self.display, say("load_backup.keys"))

    def on_key(self, key: str) -> "Route":
        if key == A:
            self.note(say("load_backup.sure"), flag=True, on_yes=self.restore)
        return self.back if key == B else None

    def restore(self) -> "Route":
        mirror = Copy(self.app.device.store.read_mirror)
        session = mirror.open(self.session.record)
        if not session:
            self.warn(say("load_backup.nothing"))
            return None
        session.sequence = max(self.session.sequence, mirror.sequence)
        session.locked, session.checksum, session.due = self.session.locked, -1, True
        if session.match:  # Its secret may have been seen since.
            session.match.given = True
        self.app.session = session
        self.app.apply_settings()
        return "menu"
