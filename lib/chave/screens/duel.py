"""One player's view of a duel: their own secret on the left, and their guesses on the right."""

from chave.match import PLAYERS
from chave.sprites import BLANK
from chave.texts import say
from chave.theme import GOLD, GREY, WHITE
from chave.widgets.board import HALF_WIDTH, Board
from chave.widgets.guessing import Guessing
from chave.widgets.palette import Palette
from hardware.keys import START, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class View(Guessing):
    def __init__(self, app: "App", action: str = "") -> None:
        super().__init__(app)
        variant, text = self.game.variant, self.display.text
        self.other = Board(self, variant, half_at=0)
        self.other.reveal(self.match.game(1 - self.player).secret)
        self.show_other()
        self.palette = Palette(self, variant.colours, HALF_WIDTH + 1, 14, 1)
        self.board = Board(self, variant, half_at=160 - HALF_WIDTH)
        text(HALF_WIDTH + 4, 1, 6, WHITE).show("↕")
        name = say("duel_board." + ("you" if self.match.opponent else PLAYERS[self.player]))
        status = say("duel_board.round", name, len(self.game.history) + 1, variant.rows)
        text(0, 104, 62, GOLD).show(status)
        text(63, 104, 38, WHITE).show(say(f"game_rule.{variant.whites}"))
        self.count = text(104, 104, 56, GOLD, self.display.RIGHT)
        self.legend = text(0, 116, 48, GREY), text(50, 116, 46, GREY), text(96, 116, 64, GREY)
        self.done = False  # The round is over, and the board is waiting to be passed on.
        self.begin(action)

    def show_legend(self, lines: tuple[str, ...]) -> None:
        for text, line in zip(self.legend, (lines[1], lines[3], lines[4])):
            text.show(line)

    def look_at(self, row: int) -> None:
        super().look_at(row)
        self.show_other(row)

    def resume(self) -> None:
        super().resume()
        self.show_other()

    def on_key(self, key: str) -> "Route":
        if self.done:
            return self.match.route(resuming=True) if key in (A, START) else None
        return super().on_key(key)

    def on_sent(self) -> "Route":
        duel, signals = self.match.play, self.app.signals
        if duel.waiting:
            signals.cue("peg")
            return self.match.route(resuming=True)
        if duel.outcome:
            signals.announce(self.game.history[-1][1], None if duel.outcome == "draw" else "won")
            return self.match.route()
        # Both answers appear now. Black reads them here, and White on getting the board back.
        signals.announce(self.game.history[-1][1])
        self.done, self.holds = True, ()
        row = len(self.game.history) - 1
        self.board.show(self.game.history, row)
        self.board.point(row, 0, BLANK)
        self.board.symbol(row, 0, BLANK)
        self.show_other(row)
        self.palette.point(0)
        self.count.show("")
        self.show_legend(("", say("duel_board.pass"), "", "", ""))
        return None

    def show_other(self, row: int | None = None) -> None:
        """Scrolls with the player's own half, so that a round is always one line."""
        history = self.match.game(1 - self.player).history
        self.other.show(history, len(history) if row is None else row)
        self.other.unlight()
