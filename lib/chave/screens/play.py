"""A solo game."""

from chave.texts import say
from chave.widgets.board import Board
from chave.widgets.guessing import Guessing
from chave.widgets.panel import NOTE_SPAN, Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class Play(Guessing):
    note_span = NOTE_SPAN

    def __init__(self, app: "App", errand: str = "") -> None:
        super().__init__(app)
        self.board = Board(self, self.game.variant)
        self._panel = Panel(self, self.game.variant)
        self.palette, self.count = self._panel.palette, self._panel.count
        self._show_status()
        self.begin(errand)

    def show_legend(self, lines: tuple[str, ...]) -> None:
        for text, line in zip(self._panel.legend, lines):
            text.show(line)

    def on_sent(self) -> "Route":
        self.app.signals.announce(self.game.history[-1][1], self.game.outcome)
        if self.game.outcome:
            return "result"
        self._show_status()
        self.start_row()
        return None

    def _show_status(self) -> None:
        words = "play.puzzle" if self.match.puzzle else "play.row"
        row = len(self.game.history) + 1
        self._panel.status.show(say(words, row, self.game.variant.rows, self.match.puzzle))
