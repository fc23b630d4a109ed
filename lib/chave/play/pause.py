"""The pause menu, over the board."""

from chave.context import Context
from chave.play import starts
from chave.play.choices import DOWN_A_COLUMN, Choices
from chave.routes import Route, resume
from chave.screen import Screen
from chave.state.match import Exercise, Match, ReverseMatch, SoloMatch
from chave.texts import names, say
from hardware.keys import SIDEWAYS, START, VERTICAL, A, B


class Pause(Screen):
    patient = True

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self.match, self.selected = match, 0
        playing, self.in_riddle = not match.computers_turn(), isinstance(match, Exercise)
        offered = {
            "hint": playing and match.aids,
            "why": self.in_riddle or isinstance(match, SoloMatch),
            "notes": playing,
            "new": not self.in_riddle,
            "abandon": not self.in_riddle,
        }
        items = ("resume", "hint", "why", "notes", "help", "settings", "new", "abandon", "menu")
        self.items = [item for item in items if offered.get(item, True)]
        self.choices = Choices(self.canvas, [say("pause_menu." + item) for item in self.items])
        self._show()
        if offered["hint"] and match.side(0).history:
            self.tasks.job = match.find_hint()

    def on_key(self, key: str) -> Route | None:
        if key in (B, START):
            return resume(self.match)
        if key == A:
            return self._choose(self.items[self.selected])
        step = DOWN_A_COLUMN * SIDEWAYS.get(key, 0) - VERTICAL.get(key, 0)
        self.selected = (self.selected + step) % len(self.items)
        self._show()
        return None

    def _show(self) -> None:
        item = self.items[self.selected]
        about = "riddles" if item == "menu" and self.in_riddle else item
        self.choices.show(self.selected, say("pause_menu.about_" + about))

    def _choose(self, item: str) -> Route | None:
        match, variant = self.match, self.match.game.variant
        if item == "resume":
            return resume(match)
        if item == "hint":
            return starts.hint(match)
        match.stop_searching()  # Any other screen needs the room.
        if item == "notes":
            return Route("notes", match)
        if item == "why" and match.side(0).history:
            return Route("reasoning", match)
        if item == "help":
            page = "cores" if variant.whites == "anywhere" else names.game_of(variant)
            return Route("help", resume(match), page)
        if item == "settings":
            return Route("settings", resume(match))
        if item == "menu":
            return Route("riddles") if self.in_riddle else Route("menu")
        if item == "new" and isinstance(match, ReverseMatch):
            return starts.again(self.context, match)  # That screen asks, once the player is ready.
        if item == "new":
            starts.after_asking(self, lambda: starts.again(self.context, match))
        elif item == "abandon":
            self.card.ask(say("pause_menu.sure"), self._give_up)
        else:
            self.card.warn(say("refusals.no_rows"))
        return None

    def _give_up(self) -> Route:
        self.match.give_up()
        return resume(self.match)
