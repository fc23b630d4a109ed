"""Each player of a duel sets a secret."""

from chave.state.match import PLAYERS, DuelMatch
from chave.texts import say
from chave.ui import routes, starts
from chave.ui.context import Context
from chave.ui.routes import Route
from chave.ui.secret_entry import SecretEntry
from hardware.keys import SELECT, START
from rules.dice import SEEDS
from rules.duel import Duel
from rules.variants import DUEL


class Secret(SecretEntry):
    def __init__(
        self, context: Context, opponent: int, series: list[int], white_secret: tuple[int, ...]
    ) -> None:
        super().__init__(context)
        self.opponent, self.series, self.white_secret = opponent, series, white_secret
        player = PLAYERS[bool(white_secret)]
        title = say("own_secret.yours" if opponent else "duel_board." + player)
        self.begin(DUEL, title, say("own_secret.words"), say("own_secret.keys"))

    def on_key(self, key: str) -> Route | None:
        if key == START:
            self.ask(say("own_secret.leave"), routes.menu)
            return None
        if key == SELECT:
            self.draft.pegs, self.draft.slot = list(self._random()), DUEL.pegs
        return super().on_key(key)

    def on_secret(self, secret: tuple[int, ...]) -> Route:
        if self.opponent:
            return self._start(secret, self._random())
        if self.white_secret:
            return self._start(self.white_secret, secret)
        return routes.handover(1, routes.secret(0, self.series, secret))

    def _start(self, white: tuple[int, ...], black: tuple[int, ...]) -> Route:
        match = DuelMatch(Duel(DUEL, white, black), self.session.scores, self.opponent)
        match.seed, match.series = self.context.device.randrange(SEEDS), self.series
        self.session.save_due = True  # The secrets were the players' own work.
        return starts.begin(self.context, match)

    def _random(self) -> tuple[int, ...]:
        return DUEL.draw_secret(self.context.device.randrange)
