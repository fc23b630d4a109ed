"""One player against one secret."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, Marks
    from rules.variants import Variant


class IllegalMove(ValueError):
    """A refusal: IllegalMove(reason). The reason is a code, which the texts put into words.

    "over": the game has ended.       "length": too many or too few slots.
    "colour": not one of the level's. "empty": no peg at all.
    "hole": the row must be full.     "last": the last row must be full.
    "repeats": a secret has too many copies of a colour.
    "marks": no guess can earn these marks.
    """

    @property
    def reason(self) -> str:
        return str(self.args[0])


def check_secret(variant: "Variant", secret: "Code") -> tuple[int, ...]:
    """Gives the secret as a tuple, or raises IllegalMove."""
    pegs = _check_pegs(variant, secret)
    for peg in pegs:
        if not peg:
            raise IllegalMove("hole")
        if pegs.count(peg) > variant.max_repeats:
            raise IllegalMove("repeats")
    return pegs


def _check_pegs(variant: "Variant", code: "Code") -> tuple[int, ...]:
    if len(code) != variant.pegs:
        raise IllegalMove("length")
    for peg in code:
        if not isinstance(peg, int) or not 0 <= peg <= variant.colours:
            raise IllegalMove("colour")
    return tuple(code)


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
        pegs = _check_pegs(self.variant, guess)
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
