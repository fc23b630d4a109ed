"""No secret fits the marks that the player gave, so the computer asks for it."""

from chave.texts import say
from chave.ui import routes
from chave.ui.secret_entry import SecretEntry
from hardware.keys import START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import ReverseMatch
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Confess(SecretEntry):
    def __init__(self, context: "Context", match: "ReverseMatch") -> None:
        super().__init__(context)
        self._match = match
        title, words = say("no_secret.title"), say("no_secret.words")
        self.begin(match.game.variant, title, words, say("own_marks.pause"))

    def on_key(self, key: str) -> "Route | None":
        return routes.pause(self._match) if key == START else super().on_key(key)

    def on_secret(self, secret: tuple[int, ...]) -> "Route":
        return routes.mistake(self._match, secret)
