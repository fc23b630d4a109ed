"""Numbers the secrets of a variant, so that one random number picks one of them fairly."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Randrange
    from rules.variants import Variant


def draw(variant: "Variant", randrange: "Randrange") -> tuple[int, ...]:
    ways = _ways(variant)
    number = randrange(ways[variant.colours][variant.pegs])
    secret = [0] * variant.pegs
    free = list(range(variant.pegs))
    for colour in range(variant.colours, 0, -1):
        # Secrets are ordered by this colour's copies, then by their slots, then by the rest.
        rest = ways[colour - 1]
        copies = 0
        while number >= (size := _choose(len(free), copies) * rest[len(free) - copies]):
            number -= size
            copies += 1
        number, place = divmod(number, _choose(len(free), copies))
        for slot in _slots(free, copies, place):
            secret[slot] = colour
            free.remove(slot)
    return tuple(secret)


def _ways(variant: "Variant") -> list[list[int]]:
    """ways[c][n] is the number of ways to fill n slots from the first c colours."""
    ways = [[1] + [0] * variant.pegs]
    for _ in range(variant.colours):
        row = [0] * (variant.pegs + 1)
        for slots in range(variant.pegs + 1):
            for copies in range(min(slots, variant.max_repeats) + 1):
                row[slots] += _choose(slots, copies) * ways[-1][slots - copies]
        ways.append(row)
    return ways


def _slots(free: list[int], copies: int, place: int) -> list[int]:
    """The choice numbered `placing` among the ways to take `copies` of the free slots."""
    taken: list[int] = []
    for index in range(len(free) - 1, -1, -1):
        before = _choose(index, copies - len(taken))
        if place >= before:
            place -= before
            taken.append(free[index])
    return taken


def _choose(total: int, taken: int) -> int:
    ways = 1
    for step in range(taken):
        ways = ways * (total - step) // (step + 1)
    return ways
