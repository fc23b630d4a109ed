"""The game turned round: the player keeps a secret in their head and marks the guesses."""

from rules.codes import IllegalMove, as_marks, as_pegs, integer
from rules.game import check_secret

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, Marks
    from rules.variants import Variant


class Challenge:
    """`outcome` is the guesser's: None during play, then "won", "lost" or "abandoned".

    The marks may be mistaken, so running out of rows doesn't end it: the guesser first makes sure
    that some secret fits them, and then concedes.
    """

    def __init__(self, variant: "Variant") -> None:
        self.variant = variant
        self.history: list[tuple[tuple[int, ...], Marks]] = []
        self.outcome: str | None = None
        self.secret: tuple[int, ...] = ()  # It is known only once it is found.

    def mark(self, guess: "Code", marks: "Marks") -> None:
        variant = self.variant
        if self.outcome or len(self.history) == variant.rows:
            raise IllegalMove("over")
        pegs = as_pegs(guess, variant.pegs, variant.colours, 1)
        try:
            marks = as_marks(marks)
        except ValueError:
            raise IllegalMove("marks") from None
        if min(marks) < 0 or sum(marks) > variant.pegs:
            raise IllegalMove("marks")
        self.history.append((pegs, marks))
        self.check()

    def correct(self, row: int, secret: "Code") -> None:
        """Gives a row the marks that it earns against the secret."""
        if self.outcome:
            raise IllegalMove("over")
        index = integer(row)
        if index is None or not -len(self.history) <= index < len(self.history):
            raise ValueError(f"there is no row {row!r}")
        guess = self.history[index][0]
        self.history[index] = guess, self.variant.score(check_secret(self.variant, secret), guess)
        self.check()

    def concede(self) -> None:
        self._end("lost")

    def abandon(self) -> None:
        self._end("abandoned")

    def check(self) -> None:
        """Ends the game if a row has found the secret."""
        variant = self.variant
        for row, (guess, marks) in enumerate(self.history):
            # All blacks are believed only if the rules and the rows before them agree.
            if marks[0] == variant.pegs and variant.could_be(guess, self.history[:row]):
                del self.history[row + 1 :]
                self.secret, self.outcome = guess, "won"
                return

    def _end(self, outcome: str) -> None:
        if self.outcome:
            raise IllegalMove("over")
        self.outcome = outcome
