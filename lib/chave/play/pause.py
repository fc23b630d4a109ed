"""The pause menu: short choices in columns, low on the screen so that the board shows."""

from chave.context import Context
from chave.draw.layout import FOOTER, Box
from chave.draw.text import CENTRE
from chave.draw.theme import CREAM, DARK, GOLD
from chave.play import starts
from chave.routes import Route, resume
from chave.screen import Screen
from chave.state.match import Exercise, Match, ReverseMatch, SoloMatch
from chave.texts import names, say
from hardware.keys import SIDEWAYS, START, VERTICAL, A, B

_DOWN_A_COLUMN, _PITCH = 3, 12


class Pause(Screen):
    patient = True

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self.match = match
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
        self.selected = self.items.index("why") if self.in_riddle else 0  # Its strip offers Why?.
        self._draw([say("pause_menu." + item) for item in self.items])
        self._show()
        if offered["hint"] and match.side(0).history:
            self.tasks.job = match.find_hint()

    def on_key(self, key: str) -> Route | None:
        if key in (B, START):
            return resume(self.match)
        if key == A:
            return self._choose(self.items[self.selected])
        step = _DOWN_A_COLUMN * SIDEWAYS.get(key, 0) - VERTICAL.get(key, 0)
        self.selected = (self.selected + step) % len(self.items)
        self._show()
        return None

    def _draw(self, labels: list[str]) -> None:
        canvas = self.canvas
        canvas.box(Box(0, 74, 160, 1), DARK)
        canvas.box(Box(0, 75, 160, 40), CREAM)
        self.bar = canvas.box(_place(0), GOLD)
        for first in range(0, len(labels), _DOWN_A_COLUMN):
            x, y, width, height = _place(first)
            column = canvas.text(Box(x, y, width, height + 2 * _PITCH), DARK, CENTRE)
            column.pitch = _PITCH
            column.show("\n".join(labels[first : first + _DOWN_A_COLUMN]))
        canvas.box(FOOTER, DARK)
        self.about = canvas.legend(Box(1, FOOTER.y + 1, 158, 11))

    def _show(self) -> None:
        item = self.items[self.selected]
        about = "riddle_" + item if self.in_riddle and item in ("why", "menu") else item
        self.bar.x, self.bar.y = _place(self.selected)[:2]
        self.about.show(say("pause_menu.about_" + about))

    def _choose(self, item: str) -> Route | None:
        match, variant = self.match, self.match.game.variant
        if item == "resume":
            return resume(match)
        if item == "hint":
            return starts.hint(match)
        match.stop_searching()  # Any other screen needs the room, and so does a card.
        self.tasks.job = None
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


def _place(index: int) -> Box:
    column, row = divmod(index, _DOWN_A_COLUMN)
    return Box(2 + 52 * column, 77 + _PITCH * row, 52, 11)
