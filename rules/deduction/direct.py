"""The first tier: what one row shows by itself, and what follows by elimination.

no_mark, no_black: Up to three rows got no marks, or no blacks.
all_marks, marks_needed: A row's marks need every peg that could still earn one.
marks_spent: The known colours explain all of a row's marks.
too_many, too_few: With a colour, or without it, a row would get too many marks or too few.
blacks_spent: The placed pegs explain a row's blacks.
blacks_needed: A row's blacks need every peg that could earn one.
last_colour, last_place: A slot has one colour left, or a known colour has just enough slots.
full, fill: The known colours fill the code, or the others can't fill it.
"""

from rules.deduction.notes import SIZE, Step, members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.deduction.notes import Argument, Facts, Notes, Search
    from rules.deduction.rows import Row

# The easiest come first.
RULES = (
    "no_mark", "all_marks", "no_black", "last_colour", "last_place", "full", "marks_spent",
    "marks_needed", "blacks_spent", "blacks_needed", "too_many", "too_few", "fill",
)  # fmt: skip


def direct(rows: "list[Row]", notes: "Notes") -> "Search":
    found = by_elimination(notes)
    for row in rows:
        found += by_row(row, notes)
        yield 2
    for rule in RULES:
        named: tuple[int, ...] = ()
        facts: Facts = ()
        for argument in found:
            # Rows that got nothing all make the same argument, so three can share a step.
            if argument[0] == rule and len(named) < (3 if rule.startswith("no_") else 1):
                named += argument[1]
                facts += tuple([fact for fact in argument[2] if fact not in facts])
        if facts:
            yield Step(rule, named, facts)


def by_row(row: "Row", notes: "Notes") -> "list[Argument]":
    """The notes must not fail the row."""
    low, high, _, possible = row.survey(notes)
    rows, total = (row.index,), row.total
    found: list[Argument] = []
    ceilings = []
    floors = []
    for colour, _, earns in row.groups if low < high else ():
        least, most = notes.least[colour], notes.most[colour]
        # The other colours earn between these two, and this one must make up the rest.
        fewest, fullest = low - earns[least], high - earns[most]
        if fewest + earns[most] > total:
            while fewest + earns[most] > total:
                most -= 1
            ceilings.append(("most", colour, most))
        if fullest + earns[least] < total:
            while fullest + earns[least] < total:
                least += 1
            floors.append(("least", colour, least))
    if ceilings:
        rule = "too_many" if total > low else "marks_spent" if total else "no_mark"
        found.append((rule, rows, tuple(ceilings)))
    if floors:
        every = total == notes.pegs - row.guess.count(0)
        rule = "too_few" if total < high else "all_marks" if every else "marks_needed"
        found.append((rule, rows, tuple(floors)))
    if unknown := possible & ~notes.placed:
        if row.black == SIZE[possible]:
            found.append(("blacks_needed", rows, cells("at", row, unknown)))
        elif row.black == SIZE[possible & notes.placed]:
            rule = "blacks_spent" if row.black else "no_black"
            found.append((rule, rows, cells("not_at", row, unknown)))
    return found


def cells(kind: str, row: "Row", slots: int) -> "Facts":
    return tuple([(kind, row.guess[slot], slot) for slot in members(slots)])


def by_elimination(notes: "Notes") -> "list[Argument]":
    least, most = notes.least, notes.most
    # A slot is shared if two colours may stand in it.
    seen = shared = 0
    for slots in notes.slots:
        shared |= seen & slots
        seen |= slots
    free = notes.pegs - sum(least)
    spare = sum(most) - notes.pegs
    alone = []
    cornered = []
    ceilings = []
    floors = []
    for colour, slots in enumerate(notes.slots):
        if unknown := slots & ~notes.placed:
            if unknown & ~shared:
                alone += [("at", colour, slot) for slot in members(unknown & ~shared)]
            if SIZE[slots] == least[colour]:
                cornered += [("at", colour, slot) for slot in members(unknown)]
            if not free and most[colour] > least[colour]:
                ceilings.append(("most", colour, least[colour]))
            if most[colour] - spare > least[colour]:
                floors.append(("least", colour, most[colour] - spare))
    found = zip(("last_colour", "last_place", "full", "fill"), (alone, cornered, ceilings, floors))
    return [(rule, (), tuple(facts)) for rule, facts in found if facts]
