"""What the menu has besides games."""

from chave.context import Context
from chave.draw.item_list import ItemList
from chave.routes import Route
from chave.screen import Screen
from chave.texts import say
from hardware.keys import START, A, B
from rules.variants import LEVELS

_ITEMS = ["results", "statistics", "help", "settings"]


class More(Screen):
    def __init__(self, context: Context, origin: str, item: str = "results") -> None:
        """`origin` is the item that the menu was on."""
        super().__init__(context)
        self.origin = origin
        title, keys = say("more_menu.title"), say("more_menu.keys")
        self.list = ItemList(self.canvas, title, keys, _ITEMS, _describe)
        self.list.selected = _ITEMS.index(item)
        self.list.show(say("more_menu.about_" + item))

    def on_key(self, key: str) -> Route | None:
        if key in (B, START):
            return Route("menu", self.origin)
        self.list.move(key)
        item = self.list.item()
        if key != A:
            self.list.show(say("more_menu.about_" + item))
            return None
        if item in ("help", "settings"):
            return Route(item, Route("more", self.origin, item))
        levels = [level.id for level in LEVELS]
        page = levels.index(self.origin) if self.origin in levels else 0
        return Route("best_results" if item == "results" else "statistics", page)


def _describe(item: str) -> tuple[str, str]:
    return say("more_menu." + item), "▶"
