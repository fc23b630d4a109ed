"""Shows a row that the player marked wrongly, and offers to correct it."""

from chave.screen import Screen
from chave.texts import say
from chave.theme import GOLD, GREY, SLATE, WHITE
from chave.widgets.board import Board
from chave.widgets.marks import MarkColumn
from chave.widgets.words import paragraph
from hardware.keys import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route

_LEFT, _WIDTH = 96, 64


class Mistake(Screen):
    def __init__(self, app: "App", secret: tuple[int, ...]) -> None:
        super().__init__(app)
        assert self.session.match
        self._match, self._secret = self.session.match, secret
        display, variant, history = self.display, self._match.play.variant, self._match.play.history
        self._row = variant.contradicted_row(secret, history)
        board = Board(self, variant)
        board.reveal(secret)
        board.show(history, self._row)
        display.text(_LEFT, 0, _WIDTH - 5, GOLD).show(say("review.row", self._row + 1))
        display.text(_LEFT, 11, _WIDTH, WHITE).show(say("rule." + variant.whites))
        guess, given = history[self._row]
        for y, words, marks in ((28, "given", given), (60, "earned", variant.score(secret, guess))):
            display.text(_LEFT, y, _WIDTH, WHITE).show(say("mistake." + words))
            display.box(_LEFT, y + 12, 19, 13, SLATE)
            MarkColumn(self, _LEFT + 2, y + 13, variant.pegs).show(0, marks)
            display.text(_LEFT + 24, y + 13, 24, GOLD).show(f"{marks[0]},{marks[1]}")
        paragraph(display, say("mistake.keys"), _LEFT, 107, _WIDTH, GREY)

    def on_key(self, key: str) -> "Route":
        if key != A:
            return "confess" if key == B else None
        challenge = self._match.play
        challenge.correct(self._row, self._secret)
        self.session.moved()
        if challenge.outcome or challenge.variant.could_be(self._secret, challenge.history):
            return self._match.route()  # The computer goes on from the marks, not from the secret.
        return "mistake", self._secret
