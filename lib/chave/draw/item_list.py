"""A page that lists names and values. Up and Down move a gold bar behind the names."""

from chave.draw.canvas import Canvas
from chave.draw.layout import Box, line
from chave.draw.letters import width_of
from chave.draw.text import RIGHT
from chave.draw.theme import BRONZE, DARK, GOLD, LIT, TRAY
from hardware.keys import VERTICAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PITCH, _VISIBLE = 12, 7
_ITEMS = Box(7, 18, 145, _PITCH * _VISIBLE)


class ItemList:
    selected = 0

    def __init__(
        self,
        canvas: Canvas,
        title: str,
        keys: str,
        items: list[str],
        describe: "Callable[[str], tuple[str, str]]",
    ) -> None:
        """`describe` gives an item's name and its value, which may be empty."""
        self.items, self.describe = items, describe
        self.first: int | None = None  # It is the item on the top line.
        self.described = [describe(item) for item in items]
        rows = range(min(len(items), _VISIBLE))
        canvas.page(title, keys, Box(2, 16, 156, _PITCH * len(rows) + 3))
        # The bar is no wider than the names, since moving it sends all of it to the panel twice.
        width = max([width_of(name) for name, _ in self.described])
        self.bar = canvas.box(Box(4, 0, width + 6, 11), GOLD)
        names = Box(_ITEMS.x, _ITEMS.y, width, 11)
        values = Box(_ITEMS.x + width + 4, _ITEMS.y, _ITEMS.width - width - 4, 11)
        self.names = [canvas.text(line(names, row, _PITCH), DARK) for row in rows]
        self.values = [canvas.text(line(values, row, _PITCH), LIT, RIGHT) for row in rows]
        self.thumb = None
        if len(items) > _VISIBLE:
            canvas.box(Box(154, _ITEMS.y, 2, _ITEMS.height - 1), TRAY)
            height = _ITEMS.height * _VISIBLE // len(items)
            self.thumb = canvas.box(Box(154, _ITEMS.y, 2, height), BRONZE)
        self.about = canvas.legend(Box(2, 103, 156, 11))

    def item(self) -> str:
        return self.items[self.selected]

    def move(self, key: str) -> None:
        self.selected = (self.selected - VERTICAL.get(key, 0)) % len(self.items)

    def show(self, about: str, changed: bool = False) -> None:
        """Unless a value has `changed`, the lines are drawn again only to scroll."""
        selected = self.selected
        first = min(selected, max(self.first or 0, selected - _VISIBLE + 1))
        if changed:
            self.described = [self.describe(item) for item in self.items]
        if changed or first != self.first:
            self.first = first
            for row, text in enumerate(self.names):
                name, value = self.described[first + row]
                text.show(name)
                self.values[row].show(value)
            if self.thumb:
                self.thumb.y = _ITEMS.y + first * (_ITEMS.height - 1) // len(self.items)
        self.bar.y = line(_ITEMS, selected - first, _PITCH).y
        self.about.show(about)
