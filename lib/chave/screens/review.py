"""Goes over a finished game row by row, with the solver's opinion of each."""

from chave.match import DUEL, PLAYERS
from chave.screen import Screen
from chave.sprites import BLANK, COVER, put
from chave.texts import say
from chave.theme import GOLD, GREY, SLATE, WHITE
from chave.widgets.board import Board
from hardware.keys import SELECT, SIDEWAYS, VERTICAL, A, B
from rules import solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from chave.app import App
    from chave.screen import Route

_LEFT, _WIDTH = 96, 64


class Review(Screen):
    def __init__(self, app: "App", player: int = 0) -> None:
        super().__init__(app)
        assert self.session.match
        self._match, self._player = self.session.match, player
        game = self._game = self._match.game(player)
        self._row = 0
        self._left: list[int] = []  # The codes left before each row, and after the last.
        self._picks: dict[int, tuple[int, ...]] = {}
        self._picking = 0
        self._board = Board(self, game.variant)
        self._board.reveal(game.secret or (COVER,) * game.variant.pegs)
        self._lay_out()
        self._show()
        solver.hint(game.variant, ())  # Compiles it now, rather than in the middle of a frame.
        self._work()

    def on_key(self, key: str) -> "Route":
        if key in (A, B, SELECT):
            return self._match.route()
        if key in SIDEWAYS and self._match.kind == DUEL:
            return "review", 1 - self._player
        if key in VERTICAL:
            self._row = (self._row - VERTICAL[key]) % len(self._game.history)
            self._show()
            if not self.job:
                self._work()
        return None

    def on_done(self, result: "Any") -> "Route":
        if len(self._left) <= len(self._game.history):
            self._left.append(result)
        else:
            self._picks[self._picking] = result or ()
        self._show()
        self._work()
        return None

    def _work(self) -> None:
        """The counts come first, and then the solver's pick for whichever row is chosen."""
        variant, history = self._game.variant, self._game.history
        if len(self._left) <= len(history):
            self.job = solver.count(variant, history[: len(self._left)])
        elif self._row not in self._picks:
            self._picking = self._row
            self.job = solver.hint(variant, history[: self._row])

    def _lay_out(self) -> None:
        text, duel = self.display.text, self._match.kind == DUEL
        title = "duel." + PLAYERS[self._player] if duel else "review.title"
        text(_LEFT, 0, _WIDTH - 5, GOLD).show(say(title))
        self._lines = [text(_LEFT, y, _WIDTH, WHITE) for y in (11, 21, 35, 45)]
        text(_LEFT, 59, _WIDTH, GREY).show(say("review.pick"))
        self.display.box(_LEFT - 2, 70, 11 * self._game.variant.pegs, 11, SLATE)
        self._pick = self.app.sprites.grid(_LEFT - 2, 70, self._game.variant.pegs)
        self._certain = text(_LEFT, 84, _WIDTH, GOLD), text(_LEFT, 94, _WIDTH, GOLD)
        text(_LEFT, 107, _WIDTH, GREY).show(say("review.sides" if duel else "review.rows"))
        text(_LEFT, 117, _WIDTH, GREY).show(say("back.return"))

    def _show(self) -> None:
        variant, history, row = self._game.variant, self._game.history, self._row
        self._board.show(history, row)
        put(self._pick, 0, self._picks.get(row) or (BLANK,) * variant.pegs)
        fits = variant.could_be(history[row][0], history[:row])
        before, after = (self._left[row : row + 2] + ["…", "…"])[:2]
        self._lines[0].show(say("review.row", row + 1))
        self._lines[1].show(say("review.fits" if fits else "review.cannot"))
        self._lines[2].show(say("review.before", before))
        self._lines[3].show(say("review.after", after))
        if 1 in self._left:
            words = say("review.certain", self._left.index(1))
        else:
            words = say("review.uncertain") if len(self._left) > len(history) else "…\n"
        for text, line in zip(self._certain, words.split("\n")):
            text.show(line)
