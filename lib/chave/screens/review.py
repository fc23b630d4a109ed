"""Goes over a finished game row by row, with the solver's opinion of each."""

from chave.state.match import PLAYERS, DuelMatch
from chave.texts import say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets.board import Board
from chave.widgets.figures import ReviewPanel
from chave.widgets.panel import draw_title
from chave.widgets.sprites import BLANK, COVER, set_tiles
from hardware.keys import SELECT, SIDEWAYS, VERTICAL, A, B
from rules import solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import Match
    from chave.ui.context import Context
    from chave.ui.routes import Route
    from rules import Job


class Review(Screen):
    def __init__(self, context: "Context", match: "Match", player: int) -> None:
        super().__init__(context)
        self._match, self._player, self._row = match, player, 0
        game = self._game = match.side(player)
        self._left: list[int] = []  # It has the codes left before each row, and after the last.
        self._hints: dict[int, tuple[int, ...]] = {}
        self._board = Board(self.canvas, game.variant)
        self._board.reveal(game.secret or (COVER,) * game.variant.pegs)
        duel = isinstance(match, DuelMatch)
        draw_title(
            self.canvas, say("duel_board." + PLAYERS[player] if duel else "review_row.title")
        )
        keys = say("review_row.sides" if duel else "review_row.rows")
        self._panel = ReviewPanel(self.canvas, game.variant.pegs, keys)
        self._board.show(game.history, 0)
        self._show()
        self.job = self._think()

    def on_key(self, key: str) -> "Route | None":
        if key in (A, B, SELECT):
            return routes.resume(self._match)
        if key in SIDEWAYS and isinstance(self._match, DuelMatch):
            return routes.review(self._match, 1 - self._player)
        if key in VERTICAL:
            self._row = (self._row - VERTICAL[key]) % len(self._game.history)
            self._board.show(self._game.history, self._row)
            self._show()
            if not self.job and self._row not in self._hints:
                self.job = self._think()
        return None

    def _think(self) -> "Job[None]":
        """The counts come first, and then the solver's pick for whichever row is chosen."""
        variant, history, left = self._game.variant, self._game.history, self._left
        while len(left) <= len(history) or self._row not in self._hints:
            yield 0
            if len(left) <= len(history):
                left.append((yield from solver.count(variant, history[: len(left)])))
            else:
                row = self._row
                self._hints[row] = (yield from solver.hint(variant, history[:row])) or ()
            yield 0
            self._show()

    def _show(self) -> None:
        variant, history, row, left = self._game.variant, self._game.history, self._row, self._left
        self.needs_refresh = True
        set_tiles(self._panel.pick, 0, self._hints.get(row) or (BLANK,) * variant.pegs)
        fits = variant.could_be(history[row][0], history[:row])
        before, after = (left[row : row + 2] + ["…", "…"])[:2]
        if 1 in left:
            certainty = say("review_row.certain", left.index(1))
        else:
            certainty = say("review_row.uncertain") if len(left) > len(history) else "…\n"
        lines = [say("review_row.row", row + 1)]
        lines.append(say("review_row.fits" if fits else "review_row.cannot"))
        lines += [say("review_row.before", before), say("review_row.after", after)]
        for text, words in zip(self._panel.lines, lines + certainty.split("\n")):
            text.show(words)
