"""Setting up a game of the player's own."""

from chave.context import Context
from chave.draw.item_list import ItemList
from chave.play import starts
from chave.routes import Route
from chave.screen import Screen
from chave.texts import say
from hardware.keys import SIDEWAYS, START, A, B
from rules.variants import Variant, custom

_ITEMS = ["pegs", "colours", "rows", "max_repeats", "whites", "holes"]
_LIMITS = {"pegs": (2, 6), "colours": (2, 10), "rows": (1, 12)}


class Custom(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        title, keys = say("game_name.custom"), say("custom_game.keys")
        self.list = ItemList(self.canvas, title, keys, _ITEMS, self._describe)
        self._show()

    def on_key(self, key: str) -> Route | None:
        if key == A:
            return starts.after_asking(self, lambda: starts.solo(self.context, self.session.custom))
        if key in (B, START):
            return Route("menu")
        if key in SIDEWAYS:
            try:
                self.session.custom = _changed(self.session.custom, self.list.item(), SIDEWAYS[key])
            except ValueError:
                self.card.warn(say("custom_game.impossible"))
        self.list.move(key)
        self._show(changed=key in SIDEWAYS)
        return None

    def _describe(self, item: str) -> tuple[str, str]:
        variant = self.session.custom
        if item == "whites":
            value = say("custom_game." + variant.whites)
        elif item == "holes":
            value = say("custom_game.allowed" if variant.holes else "custom_game.forbidden")
        elif item == "max_repeats" and variant.max_repeats == variant.pegs:
            value = say("custom_game.any")
        else:
            value = str(_sizes(variant)[_ITEMS.index(item)])
        return say("custom_game." + item), value

    def _show(self, changed: bool = False) -> None:
        item = self.list.item()
        about = self.session.custom.whites if item == "whites" else item
        self.list.show(say("custom_game.about_" + about), changed)


def _sizes(variant: Variant) -> list[int]:
    return [variant.pegs, variant.colours, variant.rows, variant.max_repeats]


def _changed(before: Variant, item: str, step: int) -> Variant:
    sizes, whites, holes = _sizes(before), before.whites, before.holes
    if item == "whites":
        whites = "paired" if whites == "anywhere" else "anywhere"
    elif item == "holes":
        holes = not holes
    else:
        (low, high), index = _LIMITS.get(item, (1, before.pegs)), _ITEMS.index(item)
        sizes[index] = max(low, min(high, sizes[index] + step))
    pegs, colours, rows, max_repeats = sizes
    if item == "pegs" and before.max_repeats == before.pegs:
        max_repeats = pegs  # "Any" stays "any".
    return custom(pegs, colours, rows, max_repeats, whites, holes)
