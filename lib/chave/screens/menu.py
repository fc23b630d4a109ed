"""The first menu."""

from chave import names, starts
from chave.match import OPPONENTS
from chave.texts import say
from chave.theme import GOLD
from chave.widgets.listing import Listing
from rules.variants import DUEL, LEVELS, STANDARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route
    from rules.variants import Variant

_SCREENS = ["custom", "puzzle", "results", "settings", "help"]


class Menu(Listing):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.signals.show()
        app.sprites.dress(STANDARD, self.session.settings)
        self.display.heading(4, -2, "CHAVE", GOLD, scale=2)
        app.sprites.row(98, 3, (1, 2, 3, 4, 6))
        items = []
        self._levels: dict[str, list[Variant]] = {"challenge": list(LEVELS) + [self.session.custom]}
        for variant in LEVELS:
            game = names.game_of(variant)
            if game not in items:
                items.append(game)
            self._levels[game] = self._levels.get(game, []) + [variant]
        items += ["logik", "challenge"] + _SCREENS
        place = self.session.places.get("menu", 0)
        if self.session.unfinished():
            items.insert(0, "continue")
            place = place + 1 if items[place + 1] in _SCREENS else 0
        self.fill(items, place)

    def describe(self, item: str) -> tuple[str, str]:
        if item == "logik":
            return say("game.logik"), say("opponent." + OPPONENTS[self._chosen(item)])
        if item == "challenge":
            return say("menu.challenge"), names.title(self._variant(item))
        if item in self._levels:
            return say("game." + item), names.level(self._variant(item))
        return say("menu." + item), ""

    def explain(self, item: str) -> tuple[str, str]:
        if item in _SCREENS:
            return say("menu.about_" + item), say("menu.open")
        if item == "continue":
            assert self.session.match
            return names.full_title(self.session.match.play.variant), say("menu.play")
        keys = say("menu.level" if self.describe(item)[1] else "menu.play")
        if item == "challenge":
            return say("menu.about_challenge"), keys
        return names.sizes(self._variant(item)), keys

    def change(self, item: str, step: int) -> None:
        if choices := OPPONENTS if item == "logik" else self._levels.get(item):
            self.session.places[item] = (self._chosen(item) + step) % len(choices)

    def choose(self, item: str) -> "Route":
        if item == "continue":
            assert self.session.match
            return self.session.match.route(resuming=True)
        self.session.places["menu"] = self.place - (self.items[0] == "continue")
        return item if item in _SCREENS else starts.after_asking(self, self._start)

    def _start(self) -> "Route":
        item = self.items[self.place]
        if item == "logik":
            return starts.choose_secrets(self._chosen(item))
        start = starts.challenge if item == "challenge" else starts.solo
        return start(self.app, self._variant(item))

    def _chosen(self, item: str) -> int:
        return self.session.places.get(item, 0)

    def _variant(self, item: str) -> "Variant":
        return DUEL if item == "logik" else self._levels[item][self._chosen(item)]
