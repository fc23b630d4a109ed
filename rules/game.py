"""One player against one secret."""

from rules.codes import IllegalMove as IllegalMove
from rules.codes import as_pegs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, Marks
    from rules.variants import Variant


def check_secret(variant: "Variant", secret: "Code") -> tuple[int, ...]:
    """Gives the secret as a tuple, or raises IllegalMove."""
    pegs = as_pegs(secret, variant.pegs, variant.colours, 0)
    for peg in pegs:
        if not peg:
            raise IllegalMove("hole")
        if pegs.count(peg) > variant.max_repeats:
            raise IllegalMove("repeats")
    return pegs


class Game:
    """`outcome` is None during play, then "won", "lost" or "abandoned"."""

    def __init__(self, variant: "Variant", secret: "Code") -> None:
        self.variant = variant
        self.secret = check_secret(variant, secret)
        self.history: list[tuple[tuple[int, ...], Marks]] = []
        self.outcome: str | None = None

    def check(self, guess: "Code") -> tuple[int, ...]:
        """Gives the guess as a tuple if it can be sent now, or raises IllegalMove."""
        if self.outcome:
            raise IllegalMove("over")
        pegs = as_pegs(guess, self.variant.pegs, self.variant.colours, 0)
        if not any(pegs):
            raise IllegalMove("empty")
        if not all(pegs):
            if not self.variant.holes:
                raise IllegalMove("hole")
            if len(self.history) == self.variant.rows - 1:
                raise IllegalMove("last")
        return pegs

    def submit(self, guess: "Code") -> "Marks":
        pegs = self.check(guess)
        marks = self.variant.score(self.secret, pegs)
        self.history.append((pegs, marks))
        if pegs == self.secret:
            self.outcome = "won"
        elif len(self.history) == self.variant.rows:
            self.outcome = "lost"
        return marks

    def abandon(self) -> None:
        if self.outcome:
            raise IllegalMove("over")
        self.outcome = "abandoned"
