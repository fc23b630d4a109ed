"""The pause menu, over the board."""

from chave.state.match import Exercise, Match, ReverseMatch, SoloMatch
from chave.texts import names, say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets.choices import DOWN_A_COLUMN, Choices
from hardware.keys import SIDEWAYS, START, VERTICAL, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Pause(Screen):
    patient = True

    def __init__(self, context: "Context", match: Match) -> None:
        super().__init__(context)
        self.match, self.selected = match, 0
        playing, riddle = not match.computers_turn(), isinstance(match, Exercise)
        self.items = ["resume"] + ["hint"] * (playing and match.aids)
        self.items += ["why"] * (riddle or isinstance(match, SoloMatch)) + ["pencil"] * playing
        self.items += ["help", "settings"] + ["new", "abandon"] * (not riddle) + ["menu"]
        self.choices = Choices(self.canvas, [say("pause_menu." + item) for item in self.items])
        self._show()

    def on_key(self, key: str) -> "Route | None":
        if key in (B, START):
            return routes.resume(self.match)
        if key == A:
            return self._choose(self.items[self.selected])
        step = DOWN_A_COLUMN * SIDEWAYS.get(key, 0) - VERTICAL.get(key, 0)
        self.selected = (self.selected + step) % len(self.items)
        self._show()
        return None

    def _show(self) -> None:
        item = self.items[self.selected]
        if item == "menu" and isinstance(self.match, Exercise):
            item = "riddles"
        self.choices.show(self.selected, say("pause_menu.about_" + item))

    def _choose(self, item: str) -> "Route | None":
        match, back = self.match, routes.resume(self.match)
        if item == "hint":
            return routes.thinking(match)
        if item == "why":
            if match.side(0).history:
                return routes.reasoning(match, "next")
            self.warn(say("refusals.no_rows"))
        elif item == "new" and isinstance(match, ReverseMatch):
            return self._start_again()  # That screen asks, once the player is ready.
        elif item == "new":
            self.ask(say("question.new_game"), self._start_again)
        elif item == "abandon":
            self.ask(say("pause_menu.sure"), self._give_up)
        elif item == "menu":
            if isinstance(match, Exercise):
                return routes.riddles()
            self.session.save_due = True
            return routes.menu()
        elif item == "help":
            variant = match.game.variant
            page = "cores" if variant.whites == "anywhere" else names.game_of(variant)
            return routes.help(back, page)
        else:
            return (
                routes.settings(back)
                if item == "settings"
                else routes.resume(match, action=item * (item == "pencil"))
            )
        return None

    def _start_again(self) -> "Route":
        from chave.ui import starts  # Late: each import would slow the pause down.

        return starts.again(self.context, self.match)

    def _give_up(self) -> "Route":
        self.match.give_up()
        self.session.save_due = True
        return routes.resume(self.match)
