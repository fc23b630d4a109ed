"""Judges a guess by how finely its marks split a sample of the secrets."""

from rules.solver.sampling import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code
    from rules.variants import Variant

# One more guess, in the units of a cost.
ROW = 256


class Splitter:
    """Long integers give each secret a byte, so that one addition marks a peg against them all.

    A byte ends up as black * pegs + (black + white), which differs for every answer.
    """

    def __init__(self, variant: "Variant", costs: list[int], whole: bool) -> None:
        self.pegs = variant.pegs
        self.paired = variant.whites == "paired"
        self.costs = costs
        self.whole = whole
        self.size = 0
        # One list serves every guess: garbage costs more to collect than to make.
        self.empty = [0] * (variant.pegs * (variant.pegs + 1) + 1)
        self.parts = self.empty[:]
        # black[slot][colour], and earns[copies of it earlier in the guess][colour].
        self.black = [[0] * (variant.colours + 1) for _ in range(variant.pegs)]
        self.earns = [[0] * (variant.colours + 1) for _ in range(variant.pegs)]

    def add(self, number: int) -> None:
        code = unpack(number, self.pegs)
        white = 1 << 8 * self.size
        black = white * self.pegs
        for slot, peg in enumerate(code):
            self.black[slot][peg] |= black
            self.earns[code[:slot].count(peg) * self.paired][peg] |= white
        self.size += 1

    def marks(self, guess: "Code") -> int:
        black, earns, paired = self.black, self.earns, self.paired
        copies = [0] * len(black[0])
        total = 0
        for slot in range(self.pegs):
            if peg := guess[slot]:
                total += black[slot][peg] + earns[copies[peg]][peg]
                copies[peg] += paired
        return total

    def cost(self, marks: int) -> int:
        """An estimate of the guesses that all the secrets need, together, after these marks."""
        costs, parts = self.costs, self.parts
        parts[:] = self.empty
        for index in marks.to_bytes(self.size, "little"):
            parts[index] += 1
        # A secret that is guessed outright needs no more. In a sample that is too rare to count.
        total = -ROW if parts[-1] and self.whole else 0
        for size in parts:
            if size:
                total += costs[size]
        return total


def estimates(size: int, whole: bool, rows: int) -> list[int]:
    """costs[n] is about the guesses needed to find each of n secrets, with `rows` rows left."""
    if not whole:
        step = ROW * 3 // 2  # This makes the lowest cost the highest entropy, near enough.
    elif rows > 1:
        step = ROW * 2  # The next guess finds one secret of a part. The others need two or more.
    else:
        step = ROW * 16  # The next guess is the last, so the others are lost.
    costs = [0, ROW]
    for number in range(2, size + 1):
        costs.append(costs[-1] + step)
        step += ROW // (3 * number)  # These add up like a logarithm, without a float.
    return costs
