"""The computer's three strengths.

It thinks with the colours and slots shuffled, which no rule can notice, so that one book makes
thousands of different games.
"""

from rules.codes import as_history, roll
from rules.solver.book import look_up
from rules.solver.casual import pick
from rules.solver.hints import hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, History, Job, Pegs, Randrange
    from rules.variants import Variant


class Breaker:
    """The computer as a player: "easy", "normal" or "master".

    All its luck is drawn here, so one rebuilt from the same draws goes on with the same game.
    """

    def __init__(self, variant: "Variant", strength: str, randrange: "Randrange") -> None:
        if strength not in ("easy", "normal", "master"):
            raise ValueError("strength must be 'easy', 'normal' or 'master'")
        self.variant = variant
        self.strength = strength
        # The draws pick an order of ten colours, an order of six slots, and among codes that fit.
        self._colours = [0] + _shuffled(range(1, variant.colours + 1), roll(randrange, 3628800))
        self._slots = _shuffled(range(variant.pegs), roll(randrange, 720))
        self._luck = roll(randrange, 1 << 29)

    def think(self, history: "History") -> "Job[Pegs | None]":
        """Finds its next guess, or None if no secret fits."""
        variant = self.variant
        rows = []
        for guess, marks in as_history(history, variant.pegs, variant.colours):
            pegs = [0] * variant.pegs
            for slot in range(variant.pegs):
                pegs[self._slots[slot]] = self._colours.index(guess[slot])
            rows.append((pegs, marks))
        return self._choose(rows)

    def _choose(self, rows: "History") -> "Job[Pegs | None]":
        """Takes shuffled rows, and gives a guess that is shuffled back."""
        variant = self.variant
        guess: Code | None
        if self.strength != "master":
            guess = yield from pick(variant, self.strength, self._luck, rows)
        elif len(rows) < variant.rows - 1:  # A book may probe, and the last row must not.
            guess = look_up(variant, rows) or (yield from hint(variant, rows))
        else:
            guess = yield from hint(variant, rows)
        return tuple([self._colours[guess[slot]] for slot in self._slots]) if guess else None


def _shuffled(items: range, rank: int) -> list[int]:
    """Of all the orders of the items, gives the one numbered `rank`."""
    free = list(items)
    taken = []
    while free:
        rank, index = divmod(rank, len(free))
        taken.append(free.pop(index))
    return taken
