"""Each player of a duel sets a secret."""

from chave import starts
from chave.match import PLAYERS
from chave.texts import say
from chave.widgets.secret_editor import SecretEditor
from chave.widgets.words import heading
from hardware.keys import SELECT, START
from rules.variants import DUEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class View(SecretEditor):
    def __init__(self, app: "App", opponent: int, white_secret: tuple[int, ...] = ()) -> None:
        super().__init__(app)
        self.opponent, self.white_secret = opponent, white_secret
        player = PLAYERS[bool(white_secret)]
        heading(self.display, say("own_secret.yours" if opponent else "own_secret." + player))
        self.begin(DUEL, say("own_secret.words"), say("own_secret.more"))

    def on_key(self, key: str) -> "Route":
        if key == START:
            self.note(say("own_secret.leave"), flag=True, on_yes=lambda: "menu")
            return None
        if key == SELECT:
            self.draft.pegs = list(self.random())
            self.draft.slot = DUEL.pegs
        return super().on_key(key)

    def on_secret(self, secret: tuple[int, ...]) -> "Route":
        if self.opponent:
            return starts.duel(self.app, self.opponent, secret, self.random())
        if self.white_secret:
            return starts.duel(self.app, 0, self.white_secret, secret)
        return "handover", 1, ("secret", 0, secret)

    def random(self) -> tuple[int, ...]:
        return DUEL.draw_secret(self.app.device.randrange)
