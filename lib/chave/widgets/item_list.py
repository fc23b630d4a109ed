"""A list of names and values, with a bar on the selected one."""

from chave.widgets.canvas import RIGHT
from chave.widgets.layout import LIST, Box, across, at, line
from chave.widgets.theme import GOLD, GREY, SHADE, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from chave.widgets.canvas import Canvas

_PITCH = 12
_VISIBLE = LIST.height // _PITCH


class ItemList:
    def __init__(
        self, canvas: "Canvas", items: list[str], describe: "Callable[[str], tuple[str, str]]"
    ) -> None:
        self._items, self._describe, self._first = items, describe, 0
        rows = range(min(len(items), _VISIBLE))
        self._lines = [canvas.text(line(LIST, row, _PITCH), GREY) for row in rows]
        # The selected item is drawn again, on a bar that moves over the list.
        self._bar = canvas.box(Box(0, LIST.y, 156, _PITCH), SLATE)
        self._name = canvas.text(at(4, LIST.y, 96), WHITE)
        self._value = canvas.text(at(58, LIST.y, 96), GOLD, "", RIGHT)
        self._scroll_thumb = None
        if len(items) > _VISIBLE:
            canvas.box(Box(157, LIST.y, 2, LIST.height), SHADE)
            height = LIST.height * _VISIBLE // len(items)
            self._scroll_thumb = canvas.box(Box(157, LIST.y, 2, height), GREY)
        self._about = canvas.centred(across(105), WHITE)
        self._keys = canvas.footer()

    def show(self, selected: int, about: str, keys: str) -> None:
        first = self._first = min(selected, max(self._first, selected - _VISIBLE + 1))
        for row, text in enumerate(self._lines):
            name, value = self._describe(self._items[first + row])
            if first + row == selected:
                self._name.show(name)
                self._value.show(value and f"◀ {value} ▶")
            text.show("" if first + row == selected else name + "\t" + value)
        y = line(LIST, selected - first, _PITCH).y
        self._bar.y = self._name.layer.y = self._value.layer.y = y
        if self._scroll_thumb:
            count = len(self._items)
            self._scroll_thumb.y = LIST.y + (first * LIST.height + count - 1) // count
        self._about.show(about)
        self._keys.show(keys)
