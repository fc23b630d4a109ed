"""The first menu."""

from chave import names
from chave.match import OPPONENTS
from chave.texts import say
from chave.theme import GOLD
from chave.widgets.listing import Listing
from rules.variants import DUEL, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route
    from rules.variants import Variant

_SCREENS = ["custom", "puzzle", "results", "settings", "help"]


class View(Listing):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.display.title(4, -2, "CHAVE", GOLD, 2)
        app.sprites.row(98, 3, (1, 2, 3, 4, 5))
        items = []
        self.levels: dict[str, list[Variant]] = {"challenge": list(LEVELS) + [self.session.custom]}
        for variant in LEVELS:
            game = names.game_of(variant)
            if game not in items:
                items.append(game)
            self.levels[game] = self.levels.get(game, []) + [variant]
        items += ["logik", "challenge"] + _SCREENS
        place = self.session.places.get("menu", 0)
        self.session.match = self.session.unfinished()  # A finished one is only taking up room.
        if self.session.match:
            items.insert(0, "continue")
            place = place + 1 if items[place + 1] in _SCREENS else 0
        self.fill(items, place)

    def idle(self) -> "Route":
        self.app.signals.show()  # Not sooner: at power-on this screen comes before the lights.
        return None

    def draw(self) -> None:
        super().draw()
        item = self.items[self.place]
        if item == "continue":
            assert self.session.match
            self.app.sprites.paint(self.session.match.play.variant.palette, self.session.settings)
        elif item not in _SCREENS:  # The pegs in the corner take the chosen game's colours.
            self.app.sprites.paint(self.variant(item).palette, self.session.settings)

    def describe(self, item: str) -> tuple[str, str]:
        if item == "logik":
            return say("game_name.logik"), say(f"opponent.{OPPONENTS[self.chosen(item)]}")
        if item == "challenge":
            return say("first_menu.challenge"), names.title(self.variant(item))
        if item in self.levels:
            return say(f"game_name.{item}"), names.level(self.variant(item))
        return say("first_menu." + item), ""

    def explain(self, item: str) -> tuple[str, str]:
        if item in _SCREENS:
            return say("first_menu.about_" + item), say("first_menu.open")
        if item == "continue":
            assert self.session.match
            return names.full_title(self.session.match.play.variant), say("first_menu.play")
        keys = say("first_menu.level" if self.describe(item)[1] else "first_menu.play")
        if item == "challenge":
            return say("first_menu.about_challenge"), keys
        return names.sizes(self.variant(item)), keys

    def change(self, item: str, step: int) -> None:
        if choices := OPPONENTS if item == "logik" else self.levels.get(item):
            self.session.places[item] = (self.chosen(item) + step) % len(choices)

    def choose(self, item: str) -> "Route":
        if item == "continue":
            assert self.session.match
            return self.session.match.route(resuming=True)
        self.session.places["menu"] = self.place - (self.items[0] == "continue")
        if item in _SCREENS:
            return item
        from chave import starts

        if item == "logik":
            return starts.after_asking(self, lambda: starts.choose_secrets(self.chosen(item)))
        start = starts.challenge if item == "challenge" else starts.solo
        return starts.after_asking(self, lambda: start(self.app, self.variant(item)))

    def chosen(self, item: str) -> int:
        return self.session.places.get(item, 0)

    def variant(self, item: str) -> "Variant":
        return DUEL if item == "logik" else self.levels[item][self.chosen(item)]
