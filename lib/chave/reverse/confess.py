"""No secret fits the marks that the player gave, so the computer asks for it."""

from chave.context import Context
from chave.play.row_editor import secret_editor
from chave.routes import Route
from chave.screen import Screen
from chave.state.match import ReverseMatch
from chave.texts import say
from hardware.keys import SELECT, START


class Confess(Screen):
    patient = True

    def __init__(self, context: Context, match: ReverseMatch) -> None:
        super().__init__(context)
        self.match, title = match, say("no_secret.title")
        self.focus = self.editor = secret_editor(self, match.game.variant, title, "no_secret")

    def on_key(self, key: str) -> Route | None:
        if key == START:
            return Route("pause", self.match)
        if key == SELECT:
            self.match.take_back()
            return Route("marking", self.match)
        secret = self.editor.press(key)
        return Route("mistake", self.match, secret) if secret else None
