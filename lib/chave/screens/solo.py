"""A solo game."""

from chave.texts import say
from chave.ui import routes
from chave.ui.guessing import Guessing
from chave.widgets import layout
from chave.widgets.board import Board
from chave.widgets.panel import SoloPanel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import SoloMatch
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Solo(Guessing):
    note_area = layout.PANEL_NOTE
    panel: SoloPanel

    def __init__(self, context: "Context", match: "SoloMatch", action: str) -> None:
        super().__init__(context, match)
        self._puzzle = match.puzzle
        self.board = Board(self.canvas, self.game.variant)
        self.panel = SoloPanel(self.canvas, self.game.variant)
        self._show_status()
        self.begin(action)

    def on_sent(self) -> "Route | None":
        self.signals.announce(self.game.history[-1][1], self.game.outcome)
        if self.game.outcome:
            return routes.resume(self.match)
        self._show_status()
        self.start_row()
        return None

    def _show_status(self) -> None:
        words = "guessing.puzzle" if self._puzzle else "guessing.row"
        row = len(self.game.history) + 1
        self.panel.status.show(say(words, row, self.game.variant.rows, self._puzzle))
