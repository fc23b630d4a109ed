"""Between two players' turns. It draws nothing of the duel, so it can give nothing away."""

from chave.state.match import PLAYERS
from chave.texts import say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.canvas import CENTRE
from chave.widgets.theme import GREY, MARKS, SLATE, WHITE
from hardware.keys import HOLD_A, START, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Handover(Screen):
    holds = (A,)  # A row is a run of taps on A, and one too many must not show a secret.

    def __init__(self, context: "Context", player: int, onward: "Route") -> None:
        super().__init__(context)
        self._onward = onward
        self.signals.show()
        canvas, name = self.canvas, say("duel_board." + PLAYERS[player])
        canvas.box(layout.HANDOVER_BAND, SLATE)
        canvas.big_text(layout.HANDOVER_BAND, MARKS[0][1 - player], name, 3, CENTRE)
        canvas.centred(layout.HANDOVER_ABOVE, WHITE, say("handover.pass"))
        canvas.centred(layout.HANDOVER_BELOW, GREY, say("handover.look_away"))
        canvas.footer(say("handover.keys"))

    def on_key(self, key: str) -> "Route | None":
        if key == START and self._onward.screen == "duel":
            return routes.menu()
        if key == START:
            self.ask(say("own_secret.leave"), routes.menu)
        return self._onward if key == HOLD_A else None
