"""Judges a guess by how finely its marks split a sample of the secrets."""

from rules.solver.sampling import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code
    from rules.variants import Variant

# This is the cost of one more guess.
ROW = 256


class Splitter:
    """Long integers give each secret a byte, so that one addition marks a peg against them all.

    A byte ends up as black * pegs + (black + white), so different marks give different bytes.
    A sample is `complete` if it holds every secret that fits.
    """

    def __init__(self, variant: "Variant", costs: list[int], complete: bool) -> None:
        self.pegs = variant.pegs
        self.paired = variant.whites == "paired"
        self.costs = costs
        self.complete = complete
        self.size = 0
        # One list serves every guess: garbage costs more to collect than to make.
        self.zeros = [0] * (variant.pegs * (variant.pegs + 1) + 1)
        self.parts = self.zeros[:]
        # A peg adds black[slot][colour] and earns[copies of it earlier in the guess][colour].
        self.black = [[0] * (variant.colours + 1) for _ in range(variant.pegs)]
        self.earns = [[0] * (variant.colours + 1) for _ in range(variant.pegs)]

    def add(self, packed: int) -> None:
        secret = unpack(packed, self.pegs)
        white = 1 << 8 * self.size
        black = white * self.pegs
        copies = bytearray(len(self.black[0]))
        for slot in range(self.pegs):
            peg = secret[slot]
            self.black[slot][peg] |= black
            self.earns[copies[peg]][peg] |= white
            copies[peg] += self.paired
        self.size += 1

    def marks(self, guess: "Code") -> int:
        black, earns, paired = self.black, self.earns, self.paired
        copies = bytearray(len(black[0]))
        marks = 0
        for slot in range(self.pegs):
            if peg := guess[slot]:
                marks += black[slot][peg] + earns[copies[peg]][peg]
                copies[peg] += paired
        return marks

    def cost(self, marks: int) -> int:
        """Estimates the guesses that all the secrets need, together, after these marks."""
        costs, parts = self.costs, self.parts
        parts[:] = self.zeros
        for byte in marks.to_bytes(self.size, "little"):
            parts[byte] += 1
        # A secret that is guessed outright needs no more. In a sample that is too rare to count.
        cost = -ROW if parts[-1] and self.complete else 0
        for part in parts:
            if part:
                cost += costs[part]
        return cost


def estimates(size: int, complete: bool, rows_after: int) -> list[int]:
    """Gives costs[n]: about the guesses needed to find each of n secrets in the rows after this."""
    if not complete:
        extra = ROW * 3 // 2  # This makes the lowest cost the highest entropy, near enough.
    elif rows_after > 1:
        extra = ROW * 2  # The next guess finds one secret of a part. The others need two or more.
    else:
        extra = ROW * 16  # The next guess is the last, so the others are lost.
    costs = [0, ROW]
    for part in range(2, size + 1):
        costs.append(costs[-1] + extra)
        extra += ROW // (3 * part)  # These add up like a logarithm, without a float.
    return costs
