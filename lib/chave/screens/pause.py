"""The pause menu."""

from chave import names
from chave.match import CHALLENGE, DUEL
from chave.texts import say
from chave.widgets.listing import Listing
from chave.widgets.words import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class View(Listing):
    def __init__(self, app: "App", item: str = "resume") -> None:
        super().__init__(app)
        assert self.session.match
        match = self.match = self.session.match
        title = names.full_title(match.play.variant)
        heading(self.display, say("first_menu.challenge") if match.kind == CHALLENGE else title)
        app.sprites.paint(match.play.variant.palette, self.session.settings)  # Ready for the board.
        thinking = match.kind == CHALLENGE or (match.opponent and match.turn())
        extra = [] if thinking else ["hint", "pencil"]
        items = ["resume"] + extra + ["help", "settings", "abandon", "menu"]
        self.fill(items, items.index(item))

    def describe(self, item: str) -> tuple[str, str]:
        return say("pause_menu." + item), ""

    def explain(self, item: str) -> tuple[str, str]:
        return say("pause_menu.about_" + item), say("pause_menu.keys")

    def leave(self) -> "Route":
        return self.match.route()

    def choose(self, item: str) -> "Route":
        if item == "resume":
            return self.leave()
        if item == "hint":
            return "thinking", True
        if item == "pencil":
            return self.leave(), "pencil"
        if item == "abandon":
            self.note(say("pause_menu.sure"), flag=True, on_yes=self.abandon)
            return None
        if item == "menu":
            self.session.due, self.session.places["menu"] = True, 0
            return "menu"
        return item, ("pause", item)

    def abandon(self) -> "Route":
        match = self.match
        if match.kind == DUEL:
            match.play.abandon(0 if match.opponent else match.turn())
        else:
            match.play.abandon()
        self.session.moved()
        self.app.signals.cue("lost")
        return match.route()
