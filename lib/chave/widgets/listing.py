"""A screen that is a list: Up and Down choose, Left and Right change a value, A acts."""

from chave.screen import Screen
from chave.theme import GOLD, GREY, SHADE, SLATE, WHITE
from chave.widgets.words import centred, footer
from hardware.keys import SIDEWAYS, START, VERTICAL, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Route

_TOP, _PITCH, _VISIBLE = 19, 12, 7
HEIGHT = _VISIBLE * _PITCH


class Listing(Screen):
    """A subclass calls `fill`, and overrides the methods that take an item."""

    def describe(self, item: str) -> tuple[str, str]:
        """Its name and its value, which may be empty."""
        raise NotImplementedError

    def explain(self, item: str) -> tuple[str, str]:
        """The two lines at the bottom: about the item, and about the buttons."""
        raise NotImplementedError

    def change(self, item: str, step: int) -> None:
        pass

    def choose(self, item: str) -> "Route":
        raise NotImplementedError

    def leave(self) -> "Route":
        return None

    def fill(self, items: list[str], place: int = 0) -> None:
        display = self.display
        self.items, self.place, self.first = items, place, 0
        rows = range(min(len(items), _VISIBLE))
        self.lines = [display.text(4, _TOP + row * _PITCH, 150, GREY) for row in rows]
        # The chosen item is drawn again, on a bar that moves over the list.
        self.bar = len(display.layers)
        display.box(0, _TOP, 156, _PITCH, SLATE)
        self.name = display.text(4, _TOP, 96, WHITE)
        self.value = display.text(58, _TOP, 96, GOLD, display.RIGHT)
        self.cursor = None  # Of the scroll bar.
        if len(items) > _VISIBLE:
            display.box(157, _TOP, 2, HEIGHT, SHADE)
            self.cursor = display.box(157, _TOP, 2, HEIGHT * _VISIBLE // len(items), GREY)
        self.about = centred(display, "", 105, WHITE)
        self.keys = footer(display, "")
        self.draw()

    def on_key(self, key: str) -> "Route":
        item = self.items[self.place]
        if key == A:
            return self.choose(item)
        if key in (B, START):
            return self.leave()
        if key in VERTICAL:
            self.place = (self.place - VERTICAL[key]) % len(self.items)
        elif key in SIDEWAYS:
            self.change(item, SIDEWAYS[key])
        self.draw()
        return None

    def draw(self) -> None:
        first = self.first = min(self.place, max(self.first, self.place - _VISIBLE + 1))
        for line, text in enumerate(self.lines):
            name, value = self.describe(self.items[first + line])
            if first + line == self.place:
                self.name.show(name)
                self.value.show(value and f"◀ {value} ▶")
                text.show("")
            else:
                text.show(name + "\t" + value)
        for layer in range(self.bar, self.bar + 3):
            self.display.layers[layer].y = _TOP + (self.place - first) * _PITCH
        if self.cursor:
            self.cursor.y = _TOP + (first * HEIGHT + len(self.items) - 1) // len(self.items)
        about, keys = self.explain(self.items[self.place])
        self.about.show(about)
        self.keys.show(keys)
