"""The computer has guessed, and the player enters the marks."""

from chave.screen import Screen
from chave.texts import say
from chave.widgets.board import Board
from chave.widgets.panel import Panel
from hardware.keys import SIDEWAYS, START, VERTICAL, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class View(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert self.session.match and self.session.match.draft
        self.match, self.guess = self.session.match, self.session.match.draft.pegs
        challenge = self.match.play
        self.row = len(challenge.history)
        self.board = Board(self, challenge.variant)
        self.board.show(challenge.history, self.row)
        self.board.show_pegs(self.row, self.guess)
        self.panel = Panel(self, challenge.variant)
        self.panel.status.show(say("guessing.row", self.row + 1, challenge.variant.rows))
        for text, words in zip(
            self.panel.legend[2:], ("own_marks.send", "own_marks.clear", "own_marks.pause")
        ):
            text.show(say(words))
        self.mark(0, 0)
        if not challenge.history:
            self.note(say("own_marks.begin"), on_yes=lambda: None, on_no=lambda: "pause")

    def on_key(self, key: str) -> "Route":
        black, white = self.marks
        pegs = len(self.guess)
        if key == START:
            return "pause"
        if key == A:
            return self.send()
        if key == B:
            self.mark(0, 0)
        elif key in VERTICAL:
            black = (black + VERTICAL[key]) % (pegs + 1)
            self.mark(black, min(white, pegs - black))
        elif key in SIDEWAYS:
            self.mark(black, (white + SIDEWAYS[key]) % (pegs - black + 1))
        self.app.signals.cue("peg")
        return None

    def mark(self, black: int, white: int) -> None:
        self.marks = black, white
        self.board.show_marks(self.row, self.marks)
        self.panel.legend[0].show(say("own_marks.black", black))
        self.panel.count.show(say("own_marks.white", white))
        self.app.signals.show(self.marks)

    def send(self) -> "Route":
        match = self.match
        match.play.mark(self.guess, self.marks)
        match.draft = None
        self.session.moved()
        self.app.signals.announce(self.marks, match.play.outcome and "lost")
        return match.route()
