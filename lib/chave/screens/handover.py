"""Between two players' turns. It is given nothing of the duel, so it can show nothing of it."""

from chave.match import PLAYERS
from chave.screen import Screen
from chave.texts import say
from chave.theme import GREY, MARKS, SLATE, WHITE
from chave.widgets.words import centred, footer
from hardware.keys import HOLD_A, START, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class View(Screen):
    holds = (A,)  # A row is a run of taps on A, and one too many must not show a secret.

    def __init__(self, app: "App", player: int, route: "Route") -> None:
        super().__init__(app)
        self.route = route
        app.signals.show()
        display, name = self.display, say("duel_board." + PLAYERS[player])
        display.box(0, 40, 160, 36, SLATE)
        x = 80 - display.font.width(name) * 3 // 2
        display.title(x, 42, name, MARKS[0][1 - player], 3)
        centred(display, say("handover.pass"), 24, WHITE)
        centred(display, say("handover.look_away"), 82, GREY)
        footer(display, say("handover.keys"))

    def on_key(self, key: str) -> "Route":
        if key == START and self.route == "duel":
            return "menu"
        if key == START:
            self.note(say("own_secret.leave"), flag=True, on_yes=lambda: "menu")
        return self.route if key == HOLD_A else None
