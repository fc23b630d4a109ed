"""Numbers the secrets of a variant, so that one random number picks one of them fairly."""

from rules.codes import roll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from rules import Pegs, Randrange

    class Sizes(Protocol):
        pegs: int
        colours: int
        max_repeats: int


def draw(sizes: "Sizes", randrange: "Randrange") -> "Pegs":
    fillings = _fillings(sizes)
    rank = roll(randrange, fillings[sizes.colours][sizes.pegs])
    secret = [0] * sizes.pegs
    free = list(range(sizes.pegs))
    for colour in range(sizes.colours, 0, -1):
        # Secrets are ordered by this colour's copies, then by the rest, then by its slots.
        rest = fillings[colour - 1]
        copies = 0
        while rank >= (block := _choose(len(free), copies) * rest[len(free) - copies]):
            rank -= block
            copies += 1
        rank, choice = divmod(rank, _choose(len(free), copies))
        for slot in _slots(free, copies, choice):
            secret[slot] = colour
            free.remove(slot)
    return tuple(secret)


def _fillings(sizes: "Sizes") -> list[list[int]]:
    """fillings[c][n] is the number of ways to fill n slots from the first c colours."""
    fillings = [[1] + [0] * sizes.pegs]
    for _ in range(sizes.colours):
        line = [0] * (sizes.pegs + 1)
        for slots in range(sizes.pegs + 1):
            for copies in range(min(slots, sizes.max_repeats) + 1):
                line[slots] += _choose(slots, copies) * fillings[-1][slots - copies]
        fillings.append(line)
    return fillings


def _slots(free: list[int], copies: int, choice: int) -> list[int]:
    """Of all the ways to take `copies` of the free slots, gives the one numbered `choice`."""
    taken: list[int] = []
    for index in range(len(free) - 1, -1, -1):
        without = _choose(index, copies - len(taken))
        if choice >= without:
            choice -= without
            taken.append(free[index])
    return taken


def _choose(slots: int, copies: int) -> int:
    choices = 1
    for taken in range(copies):
        choices = choices * (slots - taken) // (taken + 1)
    return choices
