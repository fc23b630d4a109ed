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


class Pause(Listing):
    def __init__(self, app: "App", item: str = "resume") -> None:
        super().__init__(app)
        assert self.session.match
        match = self._match = self.session.match
        heading(self.display, names.full_title(match.play.variant))
        computer_to_guess = match.kind == CHALLENGE or (match.opponent and match.turn())
        aids = [] if computer_to_guess else ["hint", "pencil"]
        items = ["resume"] + aids + ["help", "settings", "abandon", "menu"]
        self.fill(items, items.index(item))

    def describe(self, item: str) -> tuple[str, str]:
        return say("pause." + item), ""

    def explain(self, item: str) -> tuple[str, str]:
        return say("pause.about_" + item), say("pause.keys")

    def leave(self) -> "Route":
        return self._match.route()

    def choose(self, item: str) -> "Route":
        if item == "resume":
            return self.leave()
        if item == "hint":
            return "thinking", True
        if item == "pencil":
            return self.leave(), "pencil"
        if item == "abandon":
            self.note(say("pause.sure"), flag=True, on_yes=self._abandon)
            return None
        if item == "menu":
            self.session.due = True
            return "menu"
        return item, ("pause", item)

    def _abandon(self) -> "Route":
        match = self._match
        if match.kind == DUEL:
            match.play.abandon(0 if match.opponent else match.turn())
        else:
            match.play.abandon()
        self.session.moved()
        self.app.signals.cue("lost")
        return match.route()
