"""The two ways to mark a guess. Each gives (black, white), and a hole earns nothing.

They trust their codes, which Variant has checked.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Marks, Pegs


def paired(secret: "Pegs", guess: "Pegs") -> "Marks":
    """Each peg of the secret answers for one peg of the guess at most."""
    free = list(secret)
    black = found = 0
    for slot, peg in enumerate(guess):
        black += peg == secret[slot]
        if peg in free:
            free.remove(peg)
            found += 1
    return black, found - black


def anywhere(secret: "Pegs", guess: "Pegs") -> "Marks":
    """Every peg whose colour is in the secret earns a mark, so the arguments can't be swapped."""
    black = found = 0
    for slot, peg in enumerate(guess):
        black += peg == secret[slot]
        found += peg in secret
    return black, found - black


WHITES = {"paired": paired, "anywhere": anywhere}
