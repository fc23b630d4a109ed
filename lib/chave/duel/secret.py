"""Each player of a duel sets a secret."""

from chave.context import Context
from chave.play import starts
from chave.play.row_editor import secret_editor
from chave.routes import Route
from chave.screen import Screen
from chave.state.match import BLACK, PLAYERS, WHITE, DuelMatch
from chave.texts import say
from hardware.keys import SELECT, START
from rules.dice import SEEDS
from rules.duel import Duel
from rules.variants import DUEL


class Secret(Screen):
    patient = True

    def __init__(
        self, context: Context, opponent: int, series: list[int], whites: tuple[int, ...] = ()
    ) -> None:
        """White's secret is given once it is Black's turn."""
        super().__init__(context)
        self.opponent, self.series, self.whites = opponent, series, whites
        player = PLAYERS[BLACK if whites else WHITE]
        title = say("own_secret.yours" if opponent else "duel_board." + player)
        self.focus = self.editor = secret_editor(self, DUEL, title, "own_secret")

    def on_key(self, key: str) -> Route | None:
        if key == START:
            self.card.ask(say("own_secret.leave"), lambda: Route("menu"))
            return None
        if key == SELECT:
            self.editor.draft.pegs, self.editor.draft.slot = list(self._random()), DUEL.pegs
        if not (secret := self.editor.press(key)):
            return None
        if self.opponent:
            return self._start(secret, self._random())
        if self.whites:
            return self._start(self.whites, secret)
        return Route("handover", BLACK, Route("secret", 0, self.series, secret))

    def _start(self, white: tuple[int, ...], black: tuple[int, ...]) -> Route:
        match = DuelMatch(Duel(DUEL, white, black), self.session.scores, self.opponent)
        match.seed, match.series = self.context.device.randrange(SEEDS), self.series
        return starts.begin(self.context, match)

    def _random(self) -> tuple[int, ...]:
        return DUEL.draw_secret(self.context.device.randrange)
