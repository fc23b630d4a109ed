"""Logik: two players race to break each other's secret."""

from rules.codes import IllegalMove, integer
from rules.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, Marks
    from rules.variants import Variant

WHITE, BLACK = 0, 1


class Duel:
    """`games[WHITE]` is White's attack on Black's secret.

    White's guess waits, unmarked, until Black has sent too, so there is no early answer to leak.
    `outcome` is None during play, then "white", "black" or "draw".
    """

    def __init__(self, variant: "Variant", white_secret: "Code", black_secret: "Code") -> None:
        self.variant = variant
        self.games = (Game(variant, black_secret), Game(variant, white_secret))
        self.waiting: tuple[int, ...] | None = None
        self.outcome: str | None = None

    @property
    def turn(self) -> int:
        return BLACK if self.waiting else WHITE

    def submit(self, guess: "Code") -> "tuple[Marks, Marks] | None":
        """White's guess gives None. Black's gives (White's marks, Black's marks)."""
        if self.outcome:
            raise IllegalMove("over")
        pegs = self.games[self.turn].check(guess)
        if not self.waiting:
            self.waiting = pegs
            return None
        white, black = self.games
        marks = white.submit(self.waiting), black.submit(pegs)
        self.waiting = None
        if white.outcome != black.outcome:
            self.outcome = "white" if white.outcome == "won" else "black"
        elif white.outcome:
            self.outcome = "draw"
        return marks

    def abandon(self, player: int) -> None:
        """That player gives up, and the other wins."""
        if self.outcome:
            raise IllegalMove("over")
        loser = integer(player)
        if loser is None or loser not in (WHITE, BLACK):
            raise ValueError("player must be WHITE or BLACK")
        self.games[loser].abandon()
        self.outcome = "black" if loser == WHITE else "white"
