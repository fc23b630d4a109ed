"""Shows a row that the player marked wrongly, and offers to correct it."""

from chave.context import Context
from chave.draw.scene import draw_card
from chave.draw.solo_board import SoloBoard
from chave.routes import Route, resume
from chave.screen import Screen
from chave.state.match import ReverseMatch
from chave.texts import names, say
from hardware.keys import A, B


class Mistake(Screen):
    patient = True

    def __init__(self, context: Context, match: ReverseMatch, secret: tuple[int, ...]) -> None:
        super().__init__(context)
        variant, history = match.game.variant, match.game.history
        row = variant.contradicted_row(secret, history)
        assert row is not None  # No secret fits all the rows.
        self.match, self.secret, self.row = match, secret, row
        board = SoloBoard(self.canvas, variant, len(history))
        board.history, (guess, given) = history, history[row]
        board.uncover(secret)
        board.title(say("no_secret.title"))
        earned = names.drawn(variant.score(secret, guess))
        words = say("no_secret.wrong", row + 1, names.drawn(given), earned)
        board.floor = draw_card(self.canvas, words, say("no_secret.correct"))
        board.show((row,))
        board.light(named=(row,))

    def on_key(self, key: str) -> Route | None:
        match, game = self.match, self.match.game
        if key != A:
            return Route("confess", match) if key == B else None
        game.correct(self.row, self.secret)
        if game.outcome or game.variant.could_be(self.secret, game.history):
            return resume(match)  # The computer goes on from the marks, not from the secret.
        return Route("mistake", match, self.secret)
