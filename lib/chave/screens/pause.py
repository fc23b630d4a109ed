"""The pause menu."""

from chave.state.match import ReverseMatch
from chave.texts import names, say
from chave.ui import routes
from chave.ui.listing import Listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import Match
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Pause(Listing):
    def __init__(self, context: "Context", match: "Match", item: str) -> None:
        super().__init__(context)
        self._match, reverse = match, isinstance(match, ReverseMatch)
        variant = match.game.variant
        self.canvas.heading(say("first_menu.challenge") if reverse else names.full_title(variant))
        aids = [] if match.computers_turn() else ["hint", "pencil"]
        items = ["resume"] + aids + ["help", "settings", "abandon", "menu"]
        self.fill(items, items.index(item))

    def describe(self, item: str) -> tuple[str, str]:
        return say("pause_menu." + item), ""

    def explain(self, item: str) -> tuple[str, str]:
        return say("pause_menu.about_" + item), say("pause_menu.keys")

    def leave(self) -> "Route":
        return routes.resume(self._match)

    def choose(self, item: str) -> "Route | None":
        match = self._match
        if item == "hint":
            return routes.thinking(match)
        if item == "pencil":
            return routes.resume(match, action="pencil")
        if item == "abandon":
            self.ask(say("pause_menu.sure"), self._give_up)
            return None
        if item == "menu":
            self.session.save_due, self.session.cursors["menu"] = True, 0
            return routes.menu()
        if item == "resume":
            return self.leave()
        back = routes.pause(match, item)
        return routes.help(back) if item == "help" else routes.settings(back)

    def _give_up(self) -> "Route":
        self._match.give_up()
        self.session.save_due = True
        self.signals.cue("lost")
        return self.leave()
