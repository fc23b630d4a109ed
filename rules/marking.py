"""The two ways to mark a guess. Each gives (black, white), and a hole earns nothing."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, Marks


def paired(secret: "Code", guess: "Code") -> "Marks":
    """Each peg of the secret answers for one peg of the guess at most."""
    free = list(secret)
    black = found = 0
    for slot, peg in enumerate(guess):
        black += peg == secret[slot]
        if peg in free:
            free.remove(peg)
            found += 1
    return black, found - black


def anywhere(secret: "Code", guess: "Code") -> "Marks":
    """Every peg whose colour is in the secret earns a mark, so the arguments can't be swapped."""
    colours = tuple(secret)  # The board has no `in` for a bytearray.
    black = found = 0
    for slot, peg in enumerate(guess):
        black += peg == secret[slot]
        found += peg in colours
    return black, found - black


WHITES = {"paired": paired, "anywhere": anywhere}
