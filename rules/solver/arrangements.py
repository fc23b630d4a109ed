"""Sets of arrangements, as integers with a bit for each: one `&` tests up to 720 codes.

A shape lists the copies of each colour in a code: (2, 1, 1) is a pair and two singles.
`masks[group][slot]` is the set of its arrangements that have a peg of that group in that slot.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, History
    from rules.solver import Job, Pegs

# Stands for any colour that no row has tried: the marks can't tell such colours apart.
UNSEEN = 11

# BITS[byte] is the number of its bits that are set. The board has no int.bit_count.
BITS = bytearray(256)
for number in range(256):
    BITS[number] = BITS[number >> 1] + (number & 1)
# CHOICES[n] lists the ways to take n slots, a bit for each. Those within fewer slots come first.
CHOICES = [bytes([taken for taken in range(64) if BITS[taken] == copies]) for copies in range(7)]


def arrange(shape: "Pegs", progress: int) -> "Job[tuple[list[list[int]], int]]":
    """The masks of a shape, and how many arrangements it has."""
    masks: list[list[int]] = []
    size = 1
    slots = 0
    for copies in shape:
        # Each choice of slots for the new group makes a block, with the old groups in the rest.
        slots += copies
        more = [[0] * slots for _ in range(len(masks) + 1)]
        start = 0
        for taken in CHOICES[copies]:
            if not taken >> slots:
                _add_block(more, masks, taken, size, start)
                start += size
                if slots > 4:
                    yield progress
        masks, size = more, start
    return masks, size


def _add_block(
    more: list[list[int]], masks: list[list[int]], taken: int, size: int, start: int
) -> None:
    free = 0
    for slot in range(len(more[0])):
        if taken >> slot & 1:
            more[-1][slot] |= (1 << size) - 1 << start
        else:
            for group in range(len(masks)):
                more[group][slot] |= masks[group][free] << start
            free += 1


def fitting(mix: "Pegs", masks: list[list[int]], left: int, history: "History") -> int:
    """Those of the arrangements `left` that earn every row's blacks. `mix` colours the groups."""
    ways = [0] * 7
    for guess, (black, _) in history:
        # ways[n] holds the arrangements with more than n blacks in the slots seen so far.
        slot = high = 0
        for peg in guess:
            if peg in mix:
                mask = masks[mix.index(peg)][slot]
                step = high
                if high <= black:
                    ways[high] = ways[high - 1] & mask if high else mask
                    high += 1
                while step:
                    step -= 1
                    ways[step] |= ways[step - 1] & mask if step else mask
            slot += 1  # noqa: SIM113 - enumerate would allocate at every peg.
        # The totals fit, so at least `black` pegs have masks.
        if black:
            left &= ways[black - 1] ^ ways[black] if high > black else ways[black - 1]
        elif high:
            left ^= left & ways[0]
        if not left:
            break
    return left


def in_order(first: "Code", second: "Code") -> int:
    """Half the arrangements: one of each two that differ by swapping these equal groups."""
    left = 0
    for slot in range(len(first)):
        # The last slot that holds either group decides.
        left = (left | second[slot]) ^ second[slot] | first[slot]
    return left
