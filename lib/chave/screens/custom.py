"""Setting up a game of the player's own."""

from chave.texts import say
from chave.ui import routes, starts
from chave.ui.listing import Listing
from rules.variants import custom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from chave.ui.context import Context
    from chave.ui.routes import Route

_VALUES = {"pegs": (2, 6), "colours": (2, 10), "rows": (1, 12)}


class Custom(Listing):
    def __init__(self, context: "Context") -> None:
        super().__init__(context)
        self.before = self.session.custom
        items = ["pegs", "colours", "rows", "max_repeats", "whites", "holes"]
        self.fill(say("game_name.custom"), say("custom_game.keys"), items)

    def describe(self, item: str) -> tuple[str, str]:
        variant = self.session.custom
        value = getattr(variant, item)
        if item == "max_repeats" and value == variant.pegs:
            value = say("custom_game.any")
        elif item == "whites":
            value = say(f"custom_game.{value}")
        elif item == "holes":
            value = say("custom_game.allowed" if value else "custom_game.forbidden")
        return say("custom_game." + item), str(value)

    def explain(self, item: str) -> str:
        about = self.session.custom.whites if item == "whites" else item
        return say("custom_game.about_" + about)

    def change(self, item: str, step: int) -> None:
        before = self.session.custom
        wanted: dict[str, Any] = {name: getattr(before, name) for name in self.items}
        if item == "whites":
            wanted[item] = "paired" if before.whites == "anywhere" else "anywhere"
        elif item == "holes":
            wanted[item] = not before.holes
        else:
            low, high = _VALUES.get(item, (1, before.pegs))
            wanted[item] = max(low, min(high, wanted[item] + step))
        if item == "pegs" and before.max_repeats == before.pegs:
            wanted["max_repeats"] = None  # "Any" stays "any".
        try:
            self.session.custom = custom(**wanted)
        except ValueError:
            self.warn(say("custom_game.impossible"))

    def choose(self, item: str) -> "Route | None":
        return starts.after_asking(self, lambda: starts.solo(self.context, self.session.custom))

    def leave(self) -> "Route | None":
        self.session.save_due = self.session.custom is not self.before
        return routes.menu()
