"""The end of a duel, with both secrets uncovered."""

from chave import starts
from chave.screen import Screen
from chave.sprites import GREEN_FLAG, RED_FLAG
from chave.texts import say
from chave.theme import GOLD
from chave.widgets.board import HALF_WIDTH, Board
from chave.widgets.words import centred, footer
from hardware.keys import SELECT, VERTICAL, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class Verdict(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert self.session.match
        self._match = self.session.match
        white, black = self._match.play.games
        self._boards = []
        # As White saw it. The letters between the halves say whose guesses are whose.
        for game, left in ((black, 0), (white, 160 - HALF_WIDTH)):
            board = Board(self, game.variant, half_at=left)
            board.show(game.history, len(game.history) - 1)
            board.unlight()
            board.reveal(game.secret, GREEN_FLAG if game.outcome == "won" else RED_FLAG)
            self._boards.append(board)
        for y, side in ((14, "verdict.left"), (26, "verdict.right")):
            self.display.text(HALF_WIDTH + 1, y, 12, GOLD, self.display.CENTRE).show(say(side))
        centred(self.display, say("verdict." + self._ending()), 104, GOLD)
        footer(self.display, say("verdict.keys"))

    def on_key(self, key: str) -> "Route":
        if key in VERTICAL:
            for board in self._boards:
                board.scroll(-VERTICAL[key])
        elif key == SELECT and not self._match.game(0).history:
            self.warn(say("refusal.no_rows"))
        elif key == SELECT:
            return "review"
        elif key == A:
            return starts.choose_secrets(self._match.opponent)
        return "menu" if key == B else None

    def _ending(self) -> str:
        duel = self._match.play
        outcome: str = duel.outcome
        if outcome == "draw":
            return "both_found" if duel.games[0].outcome == "won" else "rows_out"
        if self._match.opponent:
            return "you" if outcome == "white" else "computer"
        return outcome
