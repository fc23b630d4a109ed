"""A riddle: marked rows that just one code fits."""

from chave.state.match import Exercise
from chave.texts import names, say
from chave.ui import progress, routes
from chave.ui.guessing import Guessing
from chave.widgets.board import BIG_ROWS, Board
from chave.widgets.notes import beside_palette
from chave.widgets.panel import SoloPanel
from hardware.keys import SELECT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Riddle(Guessing):
    match: Exercise

    def __init__(self, context: "Context", match: Exercise, action: str) -> None:
        super().__init__(context, match, 0)
        variant, rows = self.game.variant, len(self.game.history) + 1
        self.board = board = Board(self.canvas, variant, rows, rows <= BIG_ROWS)
        board.history, board.crossed = self.game.history, match.crossed[0]
        board.title(say("riddle_page.title", match.number))
        if match.notes:
            beside_palette(self.canvas, variant, board).show(match.notes)
        self.panel = SoloPanel(self.canvas, board, variant.colours)
        if not match.draft:  # The answer depends on the level's rules, so they come first.
            self.remark(say("riddle_page.goal", names.repeats(variant), names.meanings(variant)))
        self.start_row(action)
        self.signals.show()

    def tell(self) -> None:
        self.panel.tell(say("riddle_page.strip"))

    def ready(self) -> bool:
        return all(self.draft.pegs)

    def on_key(self, key: str) -> "Route | None":
        if key == SELECT and not self.mode:
            return routes.reasoning(self.match, "next")
        return super().on_key(key)

    def on_send(self, held: bool) -> "Route | None":
        if not self.ready():
            self.warn(say("refusals.hole"))
        elif doubt := self.doubt():
            self.match.missed = True
            self.warn(doubt)
        else:
            progress.solve(self.session, self.session.riddle_level, self.match.number)
            return routes.solved(self.match)
        return None
