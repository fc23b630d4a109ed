"""Before a reverse game: the player picks a level, and thinks of a secret that it allows."""

from chave.context import Context
from chave.play import starts
from chave.routes import Route
from chave.screen import Screen
from chave.state.match import ReverseMatch
from chave.texts import names, say
from hardware.keys import SIDEWAYS, A, B
from rules.challenge import Challenge
from rules.dice import SEEDS
from rules.variants import LEVELS


class Reverse(Screen):
    patient = True

    def __init__(self, context: Context, level: str = "classic") -> None:
        super().__init__(context)
        self.levels = LEVELS + (self.session.custom,)
        self.page = [variant.id for variant in self.levels].index(level)
        variant, canvas = self.levels[self.page], self.canvas
        canvas.sprites.paint(variant.palette)
        canvas.page(f"◀ {names.full_title(variant)} ▶", say("own_marks.start"))
        colours = names.pegs(range(1, variant.colours + 1))
        words = say("own_marks.begin", variant.pegs, colours, names.repeats(variant))
        canvas.body(words)

    def on_key(self, key: str) -> Route | None:
        if key in SIDEWAYS:
            return Route("reverse", self.levels[(self.page + SIDEWAYS[key]) % len(self.levels)].id)
        if key == A:
            return starts.after_asking(self, self._start)
        return Route("menu") if key == B else None

    def _start(self) -> Route:
        match = ReverseMatch(Challenge(self.levels[self.page]))
        match.seed = self.context.device.randrange(SEEDS)
        return starts.begin(self.context, match)
