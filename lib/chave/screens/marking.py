"""The computer has guessed, and the player enters the marks."""

from chave.texts import say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.board import Board
from chave.widgets.panel import SoloPanel
from hardware.keys import SIDEWAYS, START, VERTICAL, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import ReverseMatch
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Marking(Screen):
    note_area = layout.PANEL_NOTE

    def __init__(self, context: "Context", match: "ReverseMatch") -> None:
        super().__init__(context)
        self._match, game = match, match.game
        self._row = len(game.history)
        self._board = Board(self.canvas, game.variant)
        self._board.show(game.history, self._row)
        self._board.show_pegs(self._row, match.guess)
        self._panel = SoloPanel(self.canvas, game.variant)
        self._panel.status.show(say("guessing.row", self._row + 1, game.variant.rows))
        self._mark(0, 0)
        if not game.history:
            self.ask(say("own_marks.begin"), lambda: None, lambda: routes.pause(match), flag=False)

    def on_key(self, key: str) -> "Route | None":
        match, (black, white) = self._match, self._marks
        pegs = len(match.guess)
        if key == START:
            return routes.pause(match)
        if key == A:
            match.send(self._marks)
            self.session.save_due = True
            self.signals.announce(self._marks, match.game.outcome and "lost")
            return routes.resume(match)
        if key == B:
            self._mark(0, 0)
        elif key in VERTICAL:
            black = (black + VERTICAL[key]) % (pegs + 1)
            self._mark(black, min(white, pegs - black))
        elif key in SIDEWAYS:
            self._mark(black, (white + SIDEWAYS[key]) % (pegs - black + 1))
        self.signals.cue("peg")
        return None

    def _mark(self, black: int, white: int) -> None:
        self._marks = black, white
        self._board.show_marks(self._row, self._marks)
        keys = [say("own_marks." + key) for key in ("send", "clear", "pause")]
        self._panel.show_legend(say("own_marks.black", black), "", *keys)
        self._panel.info_line.show(say("own_marks.white", white))
        self.signals.show(self._marks)
