"""A solo game."""

from chave.texts import say
from chave.widgets.board import Board
from chave.widgets.guessing import Guessing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class View(Guessing):
    def __init__(self, app: "App", action: str = "") -> None:
        from chave.widgets.panel import Panel

        super().__init__(app)
        self.board = Board(self, self.game.variant)
        panel = Panel(self, self.game.variant)  # Only its parts are kept, so that its code can go.
        self.palette, self.count = panel.palette, panel.count
        self.legend, self.line = panel.legend, panel.status
        self.status()
        self.begin(action)

    def show_legend(self, lines: tuple[str, ...]) -> None:
        for text, line in zip(self.legend, lines):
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
        self.line.show(say(words, row, self.game.variant.rows, self.match.puzzle))
