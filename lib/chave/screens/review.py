"""Goes over a finished game row by row, with the solver's opinion of each."""

from chave.match import DUEL, PLAYERS
from chave.screen import Screen
from chave.sprites import BLANK, COVER, put
from chave.texts import say
from chave.theme import GOLD, GREY, SLATE, WHITE
from chave.widgets.board import Board
from hardware.keys import SELECT, SIDEWAYS, VERTICAL, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route
    from rules.solver import Job

LEFT, WIDTH = 96, 64


class View(Screen):
    def __init__(self, app: "App", player: int = 0) -> None:
        super().__init__(app)
        assert self.session.match
        self.match, self.player = self.session.match, player
        game = self.game = self.match.game(player)
        self.row = 0
        self.left: list[int] = []  # The codes left before each row, and after the last.
        self.hints: dict[int, tuple[int, ...]] = {}
        self.board = Board(self, game.variant)
        self.board.reveal(game.secret or (COVER,) * game.variant.pegs)
        self.draw()
        self.board.show(game.history, 0)
        self.show()
        self.job = self.think()

    def on_key(self, key: str) -> "Route":
        if key in (A, B, SELECT):
            return self.match.route()
        if key in SIDEWAYS and self.match.kind == DUEL:
            return "review", 1 - self.player
        if key in VERTICAL:
            self.row = (self.row - VERTICAL[key]) % len(self.game.history)
            self.board.show(self.game.history, self.row)
            self.show()
            if not self.job and self.row not in self.hints:
                self.job = self.think()
        return None

    def think(self) -> "Job[None]":
        """The counts come first, and then the solver's pick for whichever row is chosen."""
        from rules import solver

        variant, history = self.game.variant, self.game.history
        solver.count(variant, ())  # Compiles half of the solver, with a frame before the rest.
        while len(self.left) <= len(history) or self.row not in self.hints:
            yield 0
            if len(self.left) <= len(history):
                self.left.append((yield from solver.count(variant, history[: len(self.left)])))
            else:
                row = self.row
                self.hints[row] = (yield from solver.hint(variant, history[:row])) or ()
            yield 0
            self.show()

    def draw(self) -> None:
        text, duel = self.display.text, self.match.kind == DUEL
        title = "duel_board." + PLAYERS[self.player] if duel else "review_row.title"
        text(LEFT, 0, WIDTH - 5, GOLD).show(say(title))
        self.lines = [text(LEFT, y, WIDTH, WHITE) for y in (11, 21, 35, 45)]
        text(LEFT, 59, WIDTH, GREY).show(say("review_row.pick"))
        self.display.box(LEFT - 2, 70, 11 * self.game.variant.pegs, 11, SLATE)
        self.hint = self.app.sprites.grid(LEFT - 2, 70, self.game.variant.pegs)
        self.bottom = text(LEFT, 84, WIDTH, GOLD), text(LEFT, 94, WIDTH, GOLD)
        text(LEFT, 107, WIDTH, GREY).show(say("review_row.sides" if duel else "review_row.rows"))
        text(LEFT, 117, WIDTH, GREY).show(say("lookback.return"))

    def show(self) -> None:
        variant, history, row = self.game.variant, self.game.history, self.row
        self.changed = True
        put(self.hint, 0, self.hints.get(row) or (BLANK,) * variant.pegs)
        fits = variant.could_be(history[row][0], history[:row])
        before, after = (self.left[row : row + 2] + ["…", "…"])[:2]
        self.lines[0].show(say("review_row.row", row + 1))
        self.lines[1].show(say("review_row.fits" if fits else "review_row.cannot"))
        self.lines[2].show(say("review_row.before", before))
        self.lines[3].show(say("review_row.after", after))
        if 1 in self.left:
            words = say("review_row.certain", self.left.index(1))
        else:
            words = say("review_row.uncertain") if len(self.left) > len(history) else "…\n"
        for text, line in zip(self.bottom, words.split("\n")):
            text.show(line)
