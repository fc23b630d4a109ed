"""The third tier's direct arguments, each of which spares the player a supposition.

Some are easier than the second tier, but come after it so that they can't lower a riddle's grade.

room: The marks of up to three rows limit how many pegs have their colours. Others fill the rest.
    Its `about` is each row's limit.
whole: A colour earns a mark for all of its pegs or for none, and only some choices add up.
both: So two colours, its `about`, come together or not at all. With no whites, neither can take
    the other's slot.
no_white, stay: A row has no white to spare, so its known colours are in place, and its others can
    stand nowhere else.
one_white: A row has one white to spare, and a peg in the slot of a known colour would earn two.
    For these three rules on whites, `about` is the pegs that are known to earn one.
either: A known colour takes some slots, or else it earns all of a row's blacks. Both ways, the
    row's pegs in those slots are wrong. Its `about` is the colour and then its slots.
one_wrong: Just one of the pegs that could earn a row's blacks is wrong, and moving one to
    another's slot would make two.
"""

from rules.deduction.direct import cells
from rules.deduction.notes import SIZE, Step, members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from rules.deduction.notes import Facts, Notes, Search
    from rules.deduction.rows import Row

    # A rule, its facts, which may be none, and what its step is about.
    Shortcuts = Generator[tuple[str, Facts, tuple[int, ...]]]


def shortcuts(rows: "list[Row]", notes: "Notes") -> "Search":
    yield from _room(rows, notes)
    for search in (_whole, _whites, _blacks):
        for row in rows:
            for rule, facts, about in search(row, notes):
                if facts:
                    yield Step(rule, (row.index,), facts, about)
            yield 3


def _room(rows: "list[Row]", notes: "Notes") -> "Search":
    """The marks limit how many unknown pegs have the rows' colours. Other colours fill the rest."""
    least, most = notes.least, notes.most
    free = notes.pegs - sum(least)
    # A sum is its rows, the set of their open colours, and each row's limit.
    sums: list[tuple[tuple[int, ...], int, tuple[int, ...]]] = [((), 0, ())]
    for row in rows if free > 1 else ():
        lacking = row.total - row.survey(notes)[0]
        # fullest[n] is the most unknown pegs that would add no more than n marks.
        fullest = [0] * (lacking + 1)
        colours = 0
        for colour, _, earns in row.groups:
            before = fullest[:]
            for more in range(1, most[colour] - least[colour] + 1):
                colours |= 1 << colour
                gain = earns[least[colour] + more] - earns[least[colour]]
                for marks in range(gain, lacking + 1):
                    fullest[marks] = max(fullest[marks], before[marks - gain] + more)
            yield 1
        for added, used, limits in sums[:] if colours else ():
            limits += (fullest[-1],)
            if len(added) < 3 and not used & colours and sum(limits) < free:
                sums.append((added + (row.index,), used | colours, limits))
    for size in (1, 2, 3):
        for added, used, limits in sums:
            if len(added) == size:
                others = [colour for colour in range(len(most)) if not used >> colour & 1]
                spare = sum(limits) - free + sum([most[each] - least[each] for each in others])
                facts = [
                    ("least", colour, most[colour] - spare)
                    for colour in others
                    if most[colour] - spare > least[colour]
                ]
                yield Step("room", added, tuple(facts), limits) if facts else 1


def _whole(row: "Row", notes: "Notes") -> "Shortcuts":
    """Where spare pegs earn whites, a colour earns a mark for all of its pegs or for none."""
    if row.paired:
        return
    lacking = row.total - row.survey(notes)[0]
    groups = [group for group in row.groups if notes.most[group[0]] and not notes.least[group[0]]]
    facts: Facts = ()
    for colour, slots, _ in groups:
        totals = 1  # It has a bit for each number of marks that the other colours can earn.
        for other, others, _ in groups:
            if other != colour:
                totals |= totals << SIZE[others]
        if not totals >> lacking & 1:
            facts += (("least", colour, 1),)
        elif not totals << SIZE[slots] >> lacking & 1:
            facts += (("most", colour, 0),)
    yield "whole", facts, ()
    odd = [group for group in groups if SIZE[group[1]] % 2]
    if len(odd) == 2 and not lacking % 2 and row.black == row.total:
        (one, ones, _), (other, others, _) = odd
        yield "both", _bar(notes, one, others) + _bar(notes, other, ones), (one, other)


def _whites(row: "Row", notes: "Notes") -> "Shortcuts":
    """A peg that is out of place earns a white, and the row may have none to spare, or one."""
    _, _, whites, possible = row.survey(notes)
    spare = row.total - row.black - whites
    if spare > 1:
        return
    astray: tuple[int, ...] = ()
    held = 0  # These pegs are in the code, so each earns a white if it isn't in place.
    for colour, slots, earns in row.groups:
        extra = earns[notes.least[colour]] - SIZE[slots & possible]
        if extra >= 0:
            astray += (colour,) * extra
            held |= slots & possible & ~notes.placed
    if not spare:
        yield "no_white", cells("at", row, held), astray
    for barred in [1 << slot for slot in members(held)] if spare else (-1,):
        facts: Facts = ()
        for colour, slots, _ in row.groups:
            # A copy beyond those in the row could stand anywhere, and earn nothing.
            if notes.most[colour] <= SIZE[slots] and colour not in astray:
                facts += _bar(notes, colour, barred & ~slots)
        yield "one_white" if spare else "stay", facts, astray


def _blacks(row: "Row", notes: "Notes") -> "Shortcuts":
    """A colour that takes the place of one of the row's pegs denies that peg its black."""
    possible = row.survey(notes)[3]
    unknown = possible & ~notes.placed
    lacking = row.black - SIZE[possible & notes.placed]
    facts: Facts = ()
    for colour, slots, _ in row.groups if unknown else ():
        places = notes.slots[colour]
        placed = SIZE[places & notes.placed]
        elsewhere = places & ~slots & ~notes.placed
        if notes.least[colour] - placed == SIZE[elsewhere] + lacking - 1:
            # More facts than three make too long a sentence. The rest come in the next step.
            barred = cells("not_at", row, elsewhere & unknown)[:3]
            yield "either", barred, (colour,) + members(elsewhere)
        if SIZE[unknown] == lacking + 1 and notes.most[colour] - placed <= SIZE[slots & unknown]:
            facts += _bar(notes, colour, elsewhere & unknown)
    yield "one_wrong", facts, ()


def _bar(notes: "Notes", colour: int, slots: int) -> "Facts":
    slots &= notes.slots[colour] & ~notes.placed
    return tuple([("not_at", colour, slot) for slot in members(slots)]) if slots else ()
