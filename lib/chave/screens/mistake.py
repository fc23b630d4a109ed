"""Shows a row that the player marked wrongly, and offers to correct it."""

from chave.texts import say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.board import Board
from chave.widgets.panel import draw_marks, draw_title
from chave.widgets.theme import GREY
from hardware.keys import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import ReverseMatch
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Mistake(Screen):
    def __init__(self, context: "Context", match: "ReverseMatch", secret: tuple[int, ...]) -> None:
        super().__init__(context)
        canvas, variant, history = self.canvas, match.game.variant, match.game.history
        row = variant.contradicted_row(secret, history)
        assert row is not None  # No secret fits all the rows.
        self._match, self._secret, self._row = match, secret, row
        board = Board(canvas, variant)
        board.reveal(secret)
        board.show(history, row)
        draw_title(canvas, say("review_row.row", row + 1), variant)
        (guess, given), (above, below) = history[row], layout.MISTAKE_MARKS
        draw_marks(canvas, above, say("wrong_mark.given"), variant.pegs, given)
        earned = variant.score(secret, guess)
        draw_marks(canvas, below, say("wrong_mark.earned"), variant.pegs, earned)
        canvas.paragraph(layout.MISTAKE_KEYS, say("wrong_mark.keys"), GREY)

    def on_key(self, key: str) -> "Route | None":
        match, game = self._match, self._match.game
        if key != A:
            return routes.confess(match) if key == B else None
        game.correct(self._row, self._secret)
        self.session.save_due = True
        if game.outcome or game.variant.could_be(self._secret, game.history):
            return routes.resume(match)  # The computer goes on from the marks, not from the secret.
        return routes.mistake(match, self._secret)
