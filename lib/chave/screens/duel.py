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


class Duel(Guessing):
    def __init__(self, app: "App", errand: str = "") -> None:
        super().__init__(app)
        variant, text = self.game.variant, self.display.text
        self._theirs = Board(self, variant, half_at=0)
        self._theirs.reveal(self.match.game(1 - self.player).secret)
        self._show_theirs()
        self.palette = Palette(self, variant.colours, HALF_WIDTH + 1, 14, 1)
        self.board = Board(self, variant, half_at=160 - HALF_WIDTH)
        text(HALF_WIDTH + 4, 1, 6, WHITE).show("↕")
        name = say("duel.you" if self.match.opponent else "duel." + PLAYERS[self.player])
        text(1, 104, 58, GOLD).show(
            say("duel.round", name, len(self.game.history) + 1, variant.rows)
        )
        text(61, 104, 46, WHITE).show(say("rule." + variant.whites))
        self.count = text(101, 104, 58, GOLD, self.display.RIGHT)
        self._legend = text(1, 116, 50, GREY), text(52, 116, 46, GREY), text(98, 116, 62, GREY)
        self._answered = False
        self.begin(errand)

    def show_legend(self, lines: tuple[str, ...]) -> None:
        for text, line in zip(self._legend, (lines[1], lines[3], lines[4])):
            text.show(line)

    def look_at(self, row: int) -> None:
        super().look_at(row)
        self._show_theirs(row)

    def resume(self) -> None:
        super().resume()
        self._show_theirs()

    def on_key(self, key: str) -> "Route":
        if self._answered:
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
        self._answered, self.holds = True, ()
        row = len(self.game.history) - 1
        self.board.show(self.game.history, row)
        self.board.point(row, 0, BLANK)
        self.board.symbol(row, 0, BLANK)
        self._show_theirs(row)
        self.palette.point(0)
        self.count.show("")
        self.show_legend(("", say("duel.pass"), "", "", ""))
        return None

    def _show_theirs(self, row: int | None = None) -> None:
        """Scrolls with the player's own half, so that a round is always one line."""
        history = self.match.game(1 - self.player).history
        self._theirs.show(history, len(history) if row is None else row)
        self._theirs.unlight()
