"""What the menu has besides games."""

from chave.texts import say
from chave.ui import routes
from chave.ui.context import Context
from chave.ui.listing import Listing
from chave.ui.routes import Route
from rules.variants import LEVELS


class More(Listing):
    def __init__(self, context: Context, origin: str, item: str) -> None:
        """`origin` is the item that the menu was on."""
        super().__init__(context)
        self.origin = origin
        items = ["results", "statistics", "help", "settings"]
        self.fill(say("more_menu.title"), say("more_menu.keys"), items, items.index(item))

    def describe(self, item: str) -> tuple[str, str]:
        return say("more_menu." + item), "▶"

    def explain(self, item: str) -> str:
        return say("more_menu.about_" + item)

    def choose(self, item: str) -> Route:
        played = [page for page, level in enumerate(LEVELS) if level.id == self.origin]
        if item in ("results", "statistics"):
            return (routes.best_results if item == "results" else routes.statistics)(sum(played))
        return (routes.help if item == "help" else routes.settings)(routes.more(self.origin, item))

    def leave(self) -> Route:
        return routes.menu(self.origin)
