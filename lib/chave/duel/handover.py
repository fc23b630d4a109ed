"""Between two players' turns. It draws nothing of the duel, so it can give nothing away."""

from chave.context import Context
from chave.draw.layout import Box
from chave.draw.scene import draw_bar
from chave.draw.text import CENTRE
from chave.draw.theme import CREAM, DARK, GREY, LIT, WHITE, WINE
from chave.routes import Route
from chave.screen import Focus, Screen
from chave.state.match import BLACK, PLAYERS
from chave.texts import say
from hardware.keys import HOLD_A, START, A


class Handover(Screen):
    def __init__(self, context: Context, player: int, onward: Route) -> None:
        super().__init__(context)
        self.onward = onward
        self.signals.show()
        canvas, name = self.canvas, say("duel_board." + PLAYERS[player])
        cloth, ink = (WINE, DARK) if player == BLACK else (LIT, CREAM)
        canvas.box(Box(0, 40, 160, 36), cloth)
        canvas.layer(3).write(Box(0, 14, 54, 11), ink, name, CENTRE, bold=True)
        canvas.write(Box(0, 24, 160, 11), WHITE, say("handover.pass"), CENTRE)
        canvas.write(Box(0, 82, 160, 11), GREY, say("handover.look_away"), CENTRE)
        canvas.footer(say("handover.keys"))
        # A row is a run of taps on A, and one too many must not show a secret.
        self.focus = Focus((A,), draw_bar(canvas))

    def on_key(self, key: str) -> Route | None:
        if key == START and self.onward.screen == "duel":
            return Route("menu")
        if key == START:
            self.card.ask(say("own_secret.leave"), lambda: Route("menu"))
        return self.onward if key == HOLD_A else None
