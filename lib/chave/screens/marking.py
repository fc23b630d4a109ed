"""The computer has guessed, and the player enters the marks."""

from chave.screen import Screen
from chave.texts import say
from chave.widgets.board import Board
from chave.widgets.panel import NOTE_SPAN, Panel
from hardware.keys import SIDEWAYS, START, VERTICAL, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class Marking(Screen):
    note_span = NOTE_SPAN

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert self.session.match and self.session.match.draft
        self._match, self._guess = self.session.match, self.session.match.draft.pegs
        challenge = self._match.play
        self._row = len(challenge.history)
        self._board = Board(self, challenge.variant)
        self._board.show(challenge.history, self._row)
        self._board.show_pegs(self._row, self._guess)
        self._panel = Panel(self, challenge.variant)
        self._panel.status.show(say("play.row", self._row + 1, challenge.variant.rows))
        for text, words in zip(
            self._panel.legend[2:], ("marking.send", "marking.clear", "marking.pause")
        ):
            text.show(say(words))
        self._set(0, 0)
        if not challenge.history:
            self.note(say("marking.begin"))

    def on_key(self, key: str) -> "Route":
        black, white = self._marks
        pegs = len(self._guess)
        if key == START:
            return "pause"
        if key == A:
            return self._send()
        if key == B:
            self._set(0, 0)
        elif key in VERTICAL:
            black = (black + VERTICAL[key]) % (pegs + 1)
            self._set(black, min(white, pegs - black))
        elif key in SIDEWAYS:
            self._set(black, (white + SIDEWAYS[key]) % (pegs - black + 1))
        self.app.signals.cue("peg")
        return None

    def _set(self, black: int, white: int) -> None:
        self._marks = black, white
        self._board.show_marks(self._row, self._marks)
        self._panel.legend[0].show(say("marking.black", black))
        self._panel.count.show(say("marking.white", white))
        self.app.signals.show(self._marks)

    def _send(self) -> "Route":
        match = self._match
        match.play.mark(self._guess, self._marks)
        match.draft = None
        self.session.moved()
        self.app.signals.announce(self._marks, match.play.outcome)
        return match.route()
