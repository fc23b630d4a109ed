"""The second tier: what two rows show when compared, or up to three when added.

compare_marks, compare_blacks: Two rows' marks can differ only by the pegs in which they differ.
add: Up to three rows with no open colour in common need all the code's unknown pegs.
"""

from rules.deduction.direct import cells
from rules.deduction.notes import SIZE, Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.deduction.notes import Facts, Notes, Search
    from rules.deduction.rows import Row

# More facts than this make too long a sentence. The rest come in the next step.
_MOST_FACTS = 4


def compare(rows: "list[Row]", notes: "Notes") -> "Search":
    for rule, differences in (("compare_marks", _marks), ("compare_blacks", _blacks)):
        for index, second in enumerate(rows):
            for first in rows[:index]:
                facts = differences(first, second, notes) + differences(second, first, notes)
                yield Step(rule, (first.index, second.index), facts[:_MOST_FACTS]) if facts else 4


def _marks(first: "Row", second: "Row", notes: "Notes") -> "Facts":
    """Finds what the secret needs for `first` to lead `second` by as many marks as it does."""
    least, most = notes.least, notes.most
    slack = second.total - first.total
    leads = []
    # A colour helps the lead the more, the more copies it has, if `first` has the more of it.
    for sign, row, other in ((1, first, second), (-1, second, first)):
        for colour, slots, earns in row.groups:
            shared = other.guess.count(colour)
            if shared < SIZE[slots]:
                slack += sign * max(0, earns[(most if sign > 0 else least)[colour]] - shared)
                leads.append((sign, colour, shared, earns))
    facts = []
    for sign, colour, shared, earns in leads:
        worst, best = least[colour], most[colour]
        if sign < 0:
            worst, best = best, worst
        copies = worst
        while copies != best and (
            abs(max(shared, earns[best]) - max(shared, earns[copies])) > slack
        ):
            copies += sign
        if copies != worst:
            facts.append(("least" if sign > 0 else "most", colour, copies))
    return tuple(facts)


def _blacks(first: "Row", second: "Row", notes: "Notes") -> "Facts":
    """Finds what the secret needs for `first` to lead `second` by as many blacks as it does."""
    gains = losses = 0
    for slot, peg in enumerate(first.guess):
        if peg != second.guess[slot]:
            gains |= notes.slots[peg] & 1 << slot
            losses |= notes.slots[second.guess[slot]] & 1 << slot
    slack = SIZE[gains] - SIZE[losses & notes.placed] - first.black + second.black
    if slack > 1:
        return ()
    if slack:  # A black of the second row, in the place of one of the first's, would cost two.
        return cells("not_at", second, gains & losses)
    losses &= ~(gains | notes.placed)
    return cells("at", first, gains & ~notes.placed) + cells("not_at", second, losses)


def add(rows: "list[Row]", notes: "Notes") -> "Search":
    """Rows with no open colour in common need different pegs, and together they may need all."""
    free = notes.pegs - sum(notes.least)
    # A sum is its rows, the set of their open colours, and the pegs that their marks need.
    sums: list[tuple[tuple[int, ...], int, int]] = [((), 0, 0)]
    for row in rows:
        lacking = row.total - row.survey(notes)[0]
        needs = colours = 0
        for gain in row.gains(notes):
            needs += lacking > 0
            lacking -= gain
        for colour, _, earns in row.groups:
            colours |= (earns[notes.least[colour]] < earns[notes.most[colour]]) << colour
        for added, used, pegs in sums[:] if needs else ():
            if len(added) < 3 and not used & colours:
                sums.append((added + (row.index,), used | colours, pegs + needs))
        yield 4
    for size in (1, 2, 3):
        for added, used, pegs in sums:
            if len(added) == size and pegs == free:
                facts = [
                    ("most", colour, least)
                    for colour, least in enumerate(notes.least)
                    if least < notes.most[colour] and not used >> colour & 1
                ]
                yield Step("add", added, tuple(facts)) if facts else 1
