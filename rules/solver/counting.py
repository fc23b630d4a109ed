"""Counts the secrets that fit a history, without visiting them one by one.

Under both rules, black + white depends only on a secret's mix: which colours it holds, and how
often. Extreme has 987,300 secrets but 4,455 mixes. So the totals sift the mixes first, and the
blacks then sift all the arrangements of a mix at once.
"""

from rules.solver.arrangements import BITS, UNSEEN, arrange, fitting, in_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from rules import Code, History
    from rules.solver import Job, Pegs
    from rules.solver.sampling import Sample
    from rules.variants import Variant

# Seven rows' totals share a small integer, four bits each, so one subtraction serves them all.
# A row loses its guard, the top bit, when a mix earns more marks than the row was given.
_GUARDS = 0x8888888


def count(variant: "Variant", history: "History", sample: "Sample | None" = None) -> "Job[int]":
    unseen = list(range(1, variant.colours + 1))
    colours = []
    rows = []
    for row in history:
        guess, (black, white) = row
        if black < 0 or not 0 <= white <= variant.pegs - black:
            return 0
        if row not in rows:  # A repeated row would cost its full price and sift out nothing.
            rows.append(row)
        for peg in guess:
            if peg in unseen:
                unseen.remove(peg)
                colours.append(peg)
    colours = sorted(colours) + [UNSEEN] * bool(unseen)
    totals = []
    for start in range(0, len(rows) or 1, 7):
        totals.append(_totals(variant, rows[start : start + 7]))
    shapes = _shapes(variant)
    total = work = progress = 0
    for index, shape in enumerate(shapes):
        masks = None
        for mix in _mixes(shape, colours, totals):
            work += 1
            if mix and mix.count(UNSEEN) <= len(unseen):
                progress = (index * UNSEEN + UNSEEN - mix[0]) * 100 // (len(shapes) * UNSEEN)
                if not masks:
                    masks, size = yield from arrange(shape, progress)
                    every = (1 << size) - 1
                work += 1 + len(rows) // 2
                if left := fitting(mix, masks, every, rows):
                    left, ways = _name_unseen(shape, mix, masks, left, len(unseen))
                    data = left.to_bytes(size + 7 >> 3, "little")
                    found = 0
                    for number in data:
                        found += BITS[number]
                    found *= ways
                    total += found
                    if sample and sample.wants(total):
                        yield from sample.take(shape, mix, data, unseen, found, ways, progress)
            if work > 11:
                work = 0
                yield progress
    return total


def _shapes(variant: "Variant") -> "list[Pegs]":
    """Every way to share the pegs among colours, the most varied first."""
    shapes = []
    stack: list[Pegs] = [()]
    while stack:
        shape = stack.pop()
        free = variant.pegs - sum(shape)
        if not free:
            shapes.append(shape)
        for copies in range(min(free, shape[-1] if shape else variant.max_repeats), 0, -1):
            stack.append(shape + (copies,))
    return shapes


def _totals(variant: "Variant", history: "History") -> tuple[int, list[list[int]]]:
    """The rows' totals, and earns[copies - 1][colour]: what those pegs of a secret add to them."""
    total = _GUARDS
    earns = [[0] * (UNSEEN + 1) for _ in range(variant.max_repeats)]
    for row, (guess, marks) in enumerate(history):
        total += sum(marks) << 4 * row
        copies = [0] * UNSEEN
        for peg in guess:
            for index in range(copies[peg], variant.max_repeats):
                earns[index][peg] += 1 << 4 * row
            copies[peg] += variant.whites == "paired"
    return total, earns


def _mixes(
    shape: "Pegs", colours: "Code", totals: list[tuple[int, list[list[int]]]]
) -> "Generator[Pegs]":
    """The mixes of this shape that earn every total, with many a () between them to pause at."""
    guards = _GUARDS
    total, earns = totals[0]
    last = len(shape) - 1
    stack: list[tuple[Pegs, int]] = [((), total)]
    while stack:
        mix, total = stack.pop()
        group = len(mix)
        row = earns[shape[group] - 1]
        # Equal groups take their colours in rising order, or a mix would come up twice.
        start = colours.index(mix[-1]) if group and shape[group] == shape[group - 1] else 0
        for index in range(start, len(colours)):
            colour = colours[index]
            left = total - row[colour]
            if group == last:
                if left == guards and (colour not in mix or colour == UNSEEN):
                    found = mix + (colour,)
                    yield found if len(totals) == 1 or _later_rows_fit(shape, found, totals) else ()
            elif (
                left & guards == guards
                and (colour not in mix or colour == UNSEEN)
                # Looking one group ahead saves most of the pushes, and their garbage.
                and (group + 1 < last or left - guards in earns[shape[last] - 1])
            ):
                stack.append((mix + (colour,), left))
        yield ()


def _later_rows_fit(shape: "Pegs", mix: "Pegs", totals: list[tuple[int, list[list[int]]]]) -> bool:
    for total, earns in totals[1:]:
        for group in range(len(mix)):
            total -= earns[shape[group] - 1][mix[group]]
        if total != _GUARDS:
            return False
    return True


def _name_unseen(
    shape: "Pegs", mix: "Pegs", masks: list[list[int]], left: int, unseen: int
) -> tuple[int, int]:
    """The arrangements to count, and how many ways each has to give its UNSEEN groups colours."""
    ways = 1
    if UNSEEN in mix:
        for group in range(len(mix)):
            if mix[group] == UNSEEN:
                ways *= unseen
                unseen -= 1
                # Swapping two such groups, and their colours too, gives the same code again.
                if group and mix[group - 1] == UNSEEN and shape[group - 1] == shape[group]:
                    left &= in_order(masks[group - 1], masks[group])
    return left, ways
