"""The two ways to mark a guess. Each gives (black, white), and a hole earns nothing.

Both raise ValueError unless the codes are of one length, with pegs up to `colours`.
"""

from rules.codes import check_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, Marks


def paired(secret: "Code", guess: "Code", colours: int = 255) -> "Marks":
    """Each peg of the secret answers for one peg of the guess at most."""
    check_code(secret, len(secret), colours)
    check_code(guess, len(secret), colours, True)
    free = list(secret)
    black = found = 0
    for slot, peg in enumerate(guess):
        black += peg == secret[slot]
        if peg in free:
            free.remove(peg)
            found += 1
    return black, found - black


def anywhere(secret: "Code", guess: "Code", colours: int = 255) -> "Marks":
    """Every peg whose colour is in the secret earns a mark, so the arguments can't be swapped."""
    check_code(secret, len(secret), colours)
    check_code(guess, len(secret), colours, True)
    held = tuple(secret)  # The board has no `in` for a bytearray.
    black = found = 0
    for slot, peg in enumerate(guess):
        black += peg == secret[slot]
        found += peg in held
    return black, found - black


WHITES = {"paired": paired, "anywhere": anywhere}
