"""Each player of a duel sets a secret."""

from chave.state.match import PLAYERS
from chave.texts import say
from chave.ui import routes, starts
from chave.ui.secret_entry import SecretEntry
from hardware.keys import SELECT, START
from rules.variants import DUEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Secret(SecretEntry):
    def __init__(self, context: "Context", opponent: int, white_secret: tuple[int, ...]) -> None:
        super().__init__(context)
        self.opponent, self.white_secret = opponent, white_secret
        player = PLAYERS[bool(white_secret)]
        title = say("own_secret.yours" if opponent else "own_secret." + player)
        self.begin(DUEL, title, say("own_secret.words"), say("own_secret.more"))

    def on_key(self, key: str) -> "Route | None":
        if key == START:
            self.ask(say("own_secret.leave"), routes.menu)
            return None
        if key == SELECT:
            self.draft.pegs = list(self.random())
            self.draft.slot = DUEL.pegs
        return super().on_key(key)

    def on_secret(self, secret: tuple[int, ...]) -> "Route":
        if self.opponent:
            return starts.duel(self.context, self.opponent, secret, self.random())
        if self.white_secret:
            return starts.duel(self.context, 0, self.white_secret, secret)
        return routes.handover(1, routes.secret(0, secret))

    def random(self) -> tuple[int, ...]:
        return DUEL.draw_secret(self.context.device.randrange)
