"""Counts the secrets that fit a history, without visiting them one by one.

Under both rules, a row's total, black + white, depends only on a secret's mix: which colours it
holds, and how often. Extreme has 987,300 secrets but 4,455 mixes. So the totals sift the mixes
first, and the blacks then sift all the arrangements of a mix at once.
"""

from rules.solver.arrangements import BITS, UNSEEN, arrange, fitting, in_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from rules import Code, History, Job, Pegs
    from rules.solver.arrangements import Masks
    from rules.solver.sampling import Sample
    from rules.variants import Variant

    Sieve = tuple[int, list[list[int]]]

# Seven rows' totals share a small integer, four bits each, so one subtraction serves them all.
# A row loses its guard, the top bit, when a mix earns more marks than the row was given.
_GUARDS = 0x8888888


def count(variant: "Variant", history: "History", sample: "Sample | None" = None) -> "Job[int]":
    """With a sample, this leaves out the mixes that the sample skips."""
    if not (prepared := prepare(variant, history)):
        return 0
    rows, colours, unseen, sieves = prepared
    shapes = shapes_of(variant)
    counted = work = progress = 0
    for index, shape in enumerate(shapes):
        masks = None
        for mix in mixes_of(shape, colours, sieves):
            work += 1
            if mix and mix.count(UNSEEN) <= len(unseen) and not (sample and sample.skips()):
                progress = (index * UNSEEN + UNSEEN - mix[0]) * 100 // (len(shapes) * UNSEEN)
                if not masks:
                    masks, size = yield from arrange(shape, progress)
                    every = (1 << size) - 1
                work += 1 + len(rows) // 2
                if kept := fitting(mix, masks, every, rows):
                    kept, namings = _name_unseen(shape, mix, masks, kept, len(unseen))
                    bitmap = kept.to_bytes(size + 7 >> 3, "little")
                    found, bits = 0, BITS  # A global is slow to look up on the board.
                    for byte in bitmap:
                        found += bits[byte]
                    found *= namings
                    counted += found
                    if sample and sample.wants(found):
                        yield from sample.take(shape, mix, bitmap, unseen, found, namings, progress)
            if work > 11:
                work = 0
                yield progress
    return counted


def prepare(
    variant: "Variant", history: "History"
) -> "tuple[History, list[int], list[int], list[Sieve]] | None":
    """Gives the rows, the colours to mix, the untried ones and the sieves, or None if no guess can
    earn some row's marks.
    """
    unseen = list(range(1, variant.colours + 1))
    colours = []
    rows = []
    for row in history:
        guess, (black, white) = row
        if black < 0 or not 0 <= white <= variant.pegs - black:
            return None
        if row not in rows:  # A repeated row would cost its full price and sift out nothing.
            rows.append(row)
        for peg in guess:
            if peg in unseen:
                unseen.remove(peg)
                colours.append(peg)
    colours = sorted(colours) + [UNSEEN] * bool(unseen)
    sieves = []
    for start in range(0, len(rows) or 1, 7):
        sieves.append(_sieve(variant, rows[start : start + 7]))
    return rows, colours, unseen, sieves


def shapes_of(variant: "Variant") -> "list[Pegs]":
    """Lists every way to share the pegs among colours, the most varied first."""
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


def _sieve(variant: "Variant", history: "History") -> "Sieve":
    """Gives the rows' totals, and earns[copies - 1][colour]: what such pegs add to each total."""
    totals = _GUARDS
    earns = []
    for _ in range(variant.max_repeats):  # A comprehension would take a frame of the small stack.
        earns.append([0] * (UNSEEN + 1))
    for row, (guess, marks) in enumerate(history):
        totals += sum(marks) << 4 * row
        copies = [0] * UNSEEN
        for peg in guess:
            for index in range(copies[peg], variant.max_repeats):
                earns[index][peg] += 1 << 4 * row
            copies[peg] += variant.whites == "paired"
    return totals, earns


def mixes_of(shape: "Pegs", colours: "Code", sieves: "list[Sieve]") -> "Generator[Pegs]":
    """Yields the mixes of this shape that earn every total, and () wherever the job may pause."""
    guards = _GUARDS
    totals, earns = sieves[0]
    last = len(shape) - 1
    # Single pegs come last, in rising order. from_here[index] is the most that they can still earn.
    from_here = [2 * guards] * (len(colours) + 1)
    for index in range(len(colours) - 1, -1, -1):
        from_here[index] = from_here[index + 1] + earns[0][colours[index]]
    stack: list[tuple[Pegs, int]] = [((), totals)]
    while stack:
        mix, owed = stack.pop()
        group = len(mix)
        group_earns = earns[shape[group] - 1]
        # Equal groups take their colours in rising order, or a mix would come up twice.
        start = colours.index(mix[-1]) if group and shape[group] == shape[group - 1] else 0
        single = shape[group] == 1
        for index in range(start, len(colours)):
            if single and from_here[index] - owed & guards != guards:
                break
            colour = colours[index]
            still_owed = owed - group_earns[colour]
            if group == last:
                if still_owed == guards and (colour not in mix or colour == UNSEEN):
                    full = mix + (colour,)
                    yield full if len(sieves) == 1 or _later_rows_fit(shape, full, sieves) else ()
            elif (
                still_owed & guards == guards
                and (colour not in mix or colour == UNSEEN)
                # Looking one group ahead saves most of the pushes, and their garbage.
                and (group + 1 < last or still_owed - guards in earns[shape[last] - 1])
            ):
                stack.append((mix + (colour,), still_owed))
        yield ()


def _later_rows_fit(shape: "Pegs", mix: "Pegs", sieves: "list[Sieve]") -> bool:
    for owed, earns in sieves[1:]:
        for group in range(len(mix)):
            owed -= earns[shape[group] - 1][mix[group]]
        if owed != _GUARDS:
            return False
    return True


def _name_unseen(
    shape: "Pegs", mix: "Pegs", masks: "Masks", kept: int, unseen: int
) -> tuple[int, int]:
    """Gives the arrangements to count, and the ways that each has to colour its UNSEEN groups."""
    namings = 1
    if UNSEEN in mix:
        for group in range(len(mix)):
            if mix[group] == UNSEEN:
                namings *= unseen
                unseen -= 1
                # Swapping two such groups, and their colours too, gives the same code again.
                if group and mix[group - 1] == UNSEEN and shape[group - 1] == shape[group]:
                    kept &= in_order(masks[group - 1], masks[group])
    return kept, namings
