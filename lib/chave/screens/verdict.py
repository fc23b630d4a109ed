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


class View(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert self.session.match
        self.match = self.session.match
        white, black = self.match.play.games
        self.boards = []
        # As White saw it. The letters between the halves say whose guesses are whose.
        for game, left, name in ((black, 0, "black"), (white, 160 - HALF_WIDTH, "white")):
            board = Board(self, game.variant, half_at=left)
            board.show(game.history, len(game.history) - 1)
            board.unlight()
            won = game.outcome == "won" or self.match.play.outcome == name
            board.reveal(game.secret, GREEN_FLAG if won else RED_FLAG)
            self.boards.append(board)
        for y, name in ((14, "duel_over.left"), (26, "duel_over.right")):
            self.display.text(HALF_WIDTH + 1, y, 12, GOLD, self.display.CENTRE).show(say(name))
        centred(self.display, say(f"duel_over.{self.outcome()}"), 104, GOLD)
        footer(self.display, say("duel_over.keys"))

    def on_key(self, key: str) -> "Route":
        if key in VERTICAL:
            for board in self.boards:
                board.scroll(-VERTICAL[key])
        elif key == SELECT and not self.match.game(0).history:
            self.warn(say("refusals.no_rows"))
        elif key == SELECT:
            return "review"
        elif key == A:
            return starts.choose_secrets(self.match.opponent)
        return "menu" if key == B else None

    def outcome(self) -> str:
        duel = self.match.play
        outcome: str = duel.outcome
        if outcome == "draw":
            return "found" if duel.games[0].outcome == "won" else "rows"
        if self.match.opponent:
            return "you" if outcome == "white" else "computer"
        return outcome
