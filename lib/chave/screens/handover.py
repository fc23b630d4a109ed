"""Between two players' turns. It draws nothing of the duel, so it can give nothing away."""

from chave.state.match import PLAYERS
from chave.texts import say
from chave.ui import routes
from chave.ui.context import Context
from chave.ui.routes import Route
from chave.ui.screen import Screen
from chave.widgets.pages import draw_handover
from chave.widgets.stage import draw_bar
from hardware.keys import HOLD_A, START, A


class Handover(Screen):
    holds = (A,)  # A row is a run of taps on A, and one too many must not show a secret.

    def __init__(self, context: Context, player: int, onward: Route) -> None:
        super().__init__(context)
        self.onward = onward
        self.signals.show()
        canvas, name = self.canvas, say("duel_board." + PLAYERS[player])
        draw_handover(canvas, say("handover.pass"), name, say("handover.look_away"), bool(player))
        canvas.footer(say("handover.keys"))
        self.hold_bar = draw_bar(canvas)

    def on_key(self, key: str) -> Route | None:
        if key == START and self.onward.screen == "duel":
            return routes.menu()
        if key == START:
            self.ask(say("own_secret.leave"), routes.menu)
        return self.onward if key == HOLD_A else None
