"""No secret fits the marks that the player gave, so the computer asks for it."""

from chave.state.match import ReverseMatch
from chave.texts import say
from chave.ui import routes
from chave.ui.context import Context
from chave.ui.routes import Route
from chave.ui.secret_entry import SecretEntry
from hardware.keys import SELECT, START


class Confess(SecretEntry):
    def __init__(self, context: Context, match: ReverseMatch) -> None:
        super().__init__(context)
        self.match = match
        title, words = say("no_secret.title"), say("no_secret.words")
        self.begin(match.game.variant, title, words, say("no_secret.keys"))

    def on_key(self, key: str) -> Route | None:
        if key == SELECT:
            self.match.take_back()
            self.session.save_due = True
            return routes.marking(self.match)
        return routes.pause(self.match) if key == START else super().on_key(key)

    def on_secret(self, secret: tuple[int, ...]) -> Route:
        return routes.mistake(self.match, secret)
