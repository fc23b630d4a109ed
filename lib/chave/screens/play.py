"""A solo game."""

from chave.texts import say
from chave.widgets.board import Board
from chave.widgets.guessing import Guessing
from chave.widgets.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class View(Guessing):
    def __init__(self, app: "App", action: str = "") -> None:
        super().__init__(app)
        self.board = Board(self, self.game.variant)
        self.panel = Panel(self, self.game.variant)
        self.palette, self.count = self.panel.palette, self.panel.count
        self.status()
        self.begin(action)

    def show_legend(self, lines: tuple[str, ...]) -> None:
        for text, line in zip(self.panel.legend, lines):
            text.show(line)

    def on_sent(self) -> "Route":
        self.app.signals.announce(self.game.history[-1][1], self.game.outcome)
        if self.game.outcome:
            return "result"
        self.status()
        self.start_row()
        return None

    def status(self) -> None:
        words = "guessing.puzzle" if self.match.puzzle else "guessing.row"
        row = len(self.game.history) + 1
        self.panel.status.show(say(words, row, self.game.variant.rows, self.match.puzzle))
