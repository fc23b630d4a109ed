"""No secret fits the marks that the player gave, so the computer asks for it."""

from chave.texts import say
from chave.widgets.secret_editor import SecretEditor
from chave.widgets.words import heading
from hardware.keys import START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class View(SecretEditor):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert self.session.match
        heading(self.display, say("no_secret.title"))
        self.begin(self.session.match.play.variant, say("no_secret.words"), say("own_marks.pause"))

    def on_key(self, key: str) -> "Route":
        return "pause" if key == START else super().on_key(key)

    def on_secret(self, secret: tuple[int, ...]) -> "Route":
        return "mistake", secret
