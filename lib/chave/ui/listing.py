"""A screen that is a list: Up and Down choose, Left and Right change a value, A acts."""

from chave.ui.screen import Screen
from chave.widgets.item_list import ItemList
from hardware.keys import SIDEWAYS, START, VERTICAL, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.routes import Route


class Listing(Screen):
    """A subclass calls `fill`, and overrides the methods that take an item."""

    def describe(self, item: str) -> tuple[str, str]:
        """Its name and its value, which may be empty."""
        raise NotImplementedError

    def explain(self, item: str) -> str:
        """The line under the list."""
        return ""

    def change(self, item: str, step: int) -> None:
        pass

    def choose(self, item: str) -> "Route | None":
        raise NotImplementedError

    def leave(self) -> "Route | None":
        return None

    def fill(self, title: str, keys: str, items: list[str], selected: int = 0) -> None:
        self.items, self.selected = items, selected
        self._list = ItemList(self.canvas, title, keys, items, self.describe)
        self.draw(changed=False)

    def on_key(self, key: str) -> "Route | None":
        item = self.items[self.selected]
        if key == A:
            return self.choose(item)
        if key in (B, START):
            return self.leave()
        if key in VERTICAL:
            self.selected = (self.selected - VERTICAL[key]) % len(self.items)
        elif key in SIDEWAYS:
            self.change(item, SIDEWAYS[key])
        self.draw(changed=key in SIDEWAYS)
        return None

    def draw(self, changed: bool) -> None:
        self._list.show(self.selected, self.explain(self.items[self.selected]), changed)
