"""A page that lists names and values, with a gold bar behind the selected name."""

from chave.widgets.canvas import CENTRE, RIGHT
from chave.widgets.layout import Box, line
from chave.widgets.theme import BRONZE, DARK, GOLD, LIT, TRAY, WHITE
from hardware.letters import width_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from chave.widgets.canvas import Canvas

_PITCH, _VISIBLE = 12, 7
_ITEMS = Box(7, 18, 145, _PITCH * _VISIBLE)


class ItemList:
    def __init__(
        self,
        canvas: "Canvas",
        title: str,
        keys: str,
        items: list[str],
        describe: "Callable[[str], tuple[str, str]]",
    ) -> None:
        self.items, self.describe, self.first = items, describe, -1  # No line is drawn yet.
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
        self.about = canvas.text(Box(2, 103, 156, 11), WHITE, CENTRE)

    def show(self, selected: int, about: str, changed: bool) -> None:
        """Unless something has `changed`, the lines are drawn again only to scroll."""
        first = min(selected, max(0, self.first, selected - _VISIBLE + 1))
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
