"""Sets of arrangements, as integers with a bit for each: one `&` tests up to 720 codes.

A shape lists the copies of each colour in a code: (2, 1, 1) is a pair and two singles. Each of
them is a group. `masks[group][slot]` is the set of arrangements with a peg of that group there.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import History, Job, Pegs

    Masks = list[list[int]]

# This stands for any colour that no row has tried: the marks can't tell such colours apart.
UNSEEN = 11


def _bit_counts() -> bytearray:
    counts = bytearray(256)
    for byte in range(256):
        counts[byte] = counts[byte >> 1] + (byte & 1)
    return counts


# BITS[byte] is the number of its bits that are set. The board has no int.bit_count.
BITS = bytes(_bit_counts())
# CHOICES[n] lists the ways to take n slots, a bit for each. Those within fewer slots come first.
CHOICES = [bytes([taken for taken in range(64) if BITS[taken] == copies]) for copies in range(7)]


def arrange(shape: "Pegs", progress: int) -> "Job[tuple[Masks, int]]":
    """Gives the masks of a shape, and how many arrangements it has."""
    masks: Masks = []
    size = 1
    slots = 0
    for copies in shape:
        # Each choice of slots for the new group makes a block, with the old groups in the rest.
        slots += copies
        grown = [[0] * slots for _ in range(len(masks) + 1)]
        start = 0
        for taken in CHOICES[copies]:
            if not taken >> slots:
                _add_block(grown, masks, taken, size, start)
                start += size
                if slots > 4:
                    yield progress
        masks, size = grown, start
    return masks, size


def _add_block(grown: "Masks", masks: "Masks", taken: int, size: int, start: int) -> None:
    old_slot = 0
    for slot in range(len(grown[0])):
        if taken >> slot & 1:
            grown[-1][slot] |= (1 << size) - 1 << start
        else:
            for group in range(len(masks)):
                grown[group][slot] |= masks[group][old_slot] << start
            old_slot += 1


def fitting(mix: "Pegs", masks: "Masks", kept: int, history: "History") -> int:
    """Narrows `kept` to the arrangements that earn every row's blacks. `mix` colours the groups."""
    over = [0] * 7
    for guess, (black, _) in history:
        # over[n] holds the arrangements with more than n blacks in the slots seen so far.
        slot = filled = 0
        for peg in guess:
            if peg in mix:
                mask = masks[mix.index(peg)][slot]
                n = filled
                if filled <= black:
                    over[filled] = over[filled - 1] & mask if filled else mask
                    filled += 1
                while n:
                    n -= 1
                    over[n] |= over[n - 1] & mask if n else mask
            slot += 1  # noqa: SIM113 - enumerate would allocate at every peg.
        # The totals fit, so at least `black` pegs have masks.
        if black:
            kept &= over[black - 1] ^ over[black] if filled > black else over[black - 1]
        elif filled:
            kept ^= kept & over[0]
        if not kept:
            break
    return kept


def in_order(first: list[int], second: list[int]) -> int:
    """Gives half the arrangements: one of each two that differ by swapping these equal groups."""
    half = 0
    for slot in range(len(first)):
        # The last slot that holds either group decides.
        half = (half | second[slot]) ^ second[slot] | first[slot]
    return half
