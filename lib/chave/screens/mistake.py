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

LEFT, WIDTH = 96, 64


class View(Screen):
    def __init__(self, app: "App", secret: tuple[int, ...]) -> None:
        super().__init__(app)
        assert self.session.match
        self.match, self.secret = self.session.match, secret
        display, variant, history = self.display, self.match.play.variant, self.match.play.history
        self.row = variant.contradicted_row(secret, history)
        board = Board(self, variant)
        board.reveal(secret)
        board.show(history, self.row)
        display.text(LEFT, 0, WIDTH - 5, GOLD).show(say("review_row.row", self.row + 1))
        display.text(LEFT, 11, WIDTH, WHITE).show(say(f"game_rule.{variant.whites}"))
        guess, given = history[self.row]
        for y, words, marks in ((28, "given", given), (60, "earned", variant.score(secret, guess))):
            display.text(LEFT, y, WIDTH, WHITE).show(say("wrong_mark." + words))
            display.box(LEFT, y + 12, 19, 13, SLATE)
            MarkColumn(self, LEFT + 2, y + 13, variant.pegs).show(0, marks)
            display.text(LEFT + 24, y + 13, 24, GOLD).show(say("wrong_mark.marks", *marks))
        paragraph(display, say("wrong_mark.keys"), LEFT, 107, WIDTH, GREY)

    def on_key(self, key: str) -> "Route":
        if key != A:
            return "confess" if key == B else None
        challenge = self.match.play
        challenge.correct(self.row, self.secret)
        self.session.moved()
        if challenge.outcome or challenge.variant.could_be(self.secret, challenge.history):
            return self.match.route()  # The computer goes on from the marks, not from the secret.
        return "mistake", self.secret
