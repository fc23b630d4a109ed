"""The first menu."""

from chave.state.scores import OPPONENTS
from chave.texts import names, say
from chave.ui import routes, starts
from chave.ui.listing import Listing
from chave.widgets import layout
from chave.widgets.theme import GOLD
from rules.variants import DUEL, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route
    from rules.variants import Variant

_SCREENS = ["custom", "puzzle", "results", "settings", "help"]


class Menu(Listing):
    def __init__(self, context: "Context") -> None:
        super().__init__(context)
        self.canvas.big_text(layout.LOGO, GOLD, "CHAVE", 2)
        self.signals.show()
        self.canvas.row(layout.LOGO_PEGS, (1, 2, 3, 4, 5))
        items = []
        self.levels: dict[str, list[Variant]] = {"challenge": list(LEVELS) + [self.session.custom]}
        for variant in LEVELS:
            game = names.game_of(variant)
            if game not in items:
                items.append(game)
            self.levels[game] = self.levels.get(game, []) + [variant]
        items += ["logik", "challenge"] + _SCREENS
        place = self.session.cursors.get("menu", 0)
        self.session.match = self.session.unfinished()  # A finished one is only taking up room.
        if self.session.match:
            items.insert(0, "continue")
            place = place + 1 if items[place + 1] in _SCREENS else 0
        self.fill(items, place)

    def draw(self) -> None:
        super().draw()
        item = self.items[self.selected]
        if item == "continue":
            assert self.session.match
            self.canvas.sprites.paint(self.session.match.game.variant.palette)
        elif item not in _SCREENS:  # The pegs in the corner take the chosen game's colours.
            self.canvas.sprites.paint(self.variant(item).palette)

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
            return names.full_title(self.session.match.game.variant), say("first_menu.play")
        keys = say("first_menu.level" if self.describe(item)[1] else "first_menu.play")
        if item == "challenge":
            return say("first_menu.about_challenge"), keys
        return names.sizes(self.variant(item)), keys

    def change(self, item: str, step: int) -> None:
        if choices := OPPONENTS if item == "logik" else self.levels.get(item):
            self.session.cursors[item] = (self.chosen(item) + step) % len(choices)

    def choose(self, item: str) -> "Route | None":
        if item == "continue":
            assert self.session.match
            return routes.resume(self.session.match, after_break=True)
        self.session.cursors["menu"] = self.selected - (self.items[0] == "continue")
        if item in _SCREENS:
            return {
                "custom": routes.custom(),
                "puzzle": routes.puzzle(),
                "results": routes.best_results(),
                "settings": routes.settings(routes.menu()),
                "help": routes.help(routes.menu()),
            }[item]
        if item == "logik":
            return starts.after_asking(self, lambda: starts.choose_secrets(self.chosen(item)))
        start = starts.reverse if item == "challenge" else starts.solo
        return starts.after_asking(self, lambda: start(self.context, self.variant(item)))

    def chosen(self, item: str) -> int:
        return self.session.cursors.get(item, 0)

    def variant(self, item: str) -> "Variant":
        return DUEL if item == "logik" else self.levels[item][self.chosen(item)]
