"""The third tier: suppose the opposite of a fact, take one direct step at most, and fail.

The rule of a chain's last step names the failure.

many_blacks, few_blacks, many_marks, few_marks, many_whites: A row would get too many, or too few.
crowded, forced: Too few unknown pegs remain for a row's marks, or filling the code earns too many.
no_room, no_copies, no_colour: A colour has too few slots or too many copies, or a slot no colour.
many_pegs, few_pegs: The code would be too long, or too short.
"""

from rules.deduction.direct import by_elimination, by_row
from rules.deduction.notes import Step, assume
from rules.deduction.rows import failure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from rules.deduction.notes import Argument, Fact, Facts, Notes, Search
    from rules.deduction.rows import Row

    Chain = tuple[Argument, ...]

# A card holds this many facts of a supposition, counting those of the step inside it twice.
_MOST_FACTS = 7


def suppose(
    rows: "list[Row]", notes: "Notes", news: "list[Fact]", covered: "list[Fact]"
) -> "Search":
    """The `covered` facts would follow from the `news`, so they are a last resort."""
    for wanted, deep in ((news, False), (news, True), (covered, False), (covered, True)):
        for fact in wanted:
            for chain in _refute(rows, notes, fact, deep):
                if isinstance(chain, int):
                    yield chain
                else:
                    yield from _merge(rows, notes, chain, fact, news + covered)


def _alike(facts: "Facts", other: "Fact") -> bool:
    """Says whether one phrase can hold them all: they differ only in colour, or only in slot."""
    kind, colour, value = other
    if other in facts or kind != facts[0][0] or kind == "at":
        return False
    if value == facts[0][2] == facts[-1][2]:
        return kind == "not_at" or value < 2
    return kind == "not_at" and colour == facts[0][1] == facts[-1][1]


def _merge(
    rows: "list[Row]", notes: "Notes", chain: "Chain", fact: "Fact", wanted: "list[Fact]"
) -> "Search":
    """Makes one step of the fact, and of those like it that the same chain proves."""
    rows = [row for row in rows if row.index in chain[0][1] + chain[-1][1]]
    facts: Facts = (fact,)
    room = _MOST_FACTS - 2 * max(1, len(chain[0][2]) * (len(chain) - 1))
    for other in wanted:
        if len(facts) < room and _alike(facts, other):
            for found in _refute(rows, notes, other, len(chain) > 1):
                if isinstance(found, int):
                    yield found
                elif found == chain:
                    facts += (other,)
                    break
    step = Step("suppose", tuple([row.index for row in rows]), facts)
    step.chain = tuple([Step(*link) for link in chain])
    yield step


def _refute(
    rows: "list[Row]", notes: "Notes", fact: "Fact", deep: bool
) -> "Generator[Chain | int]":
    """Yields each chain that ends the fact's opposite, and between them its work.

    A chain is a failure alone or, if `deep`, a step and then a failure.
    """
    kind, colour, value = fact
    if kind in ("least", "most"):
        fact = ("most", colour, value - 1) if kind == "least" else ("least", colour, value + 1)
    else:
        fact = ("not_at" if kind == "at" else "at", colour, value)
    notes = assume(notes, (fact,))
    work = len(rows) + 3
    end = failure(rows, notes)
    yield work
    if end and not deep:
        yield (end,)
    for row in rows + [None] if deep and not end else ():
        steps = by_row(row, notes) if row else by_elimination(notes)
        yield 2
        for rule, named, facts in steps:
            end = failure(rows, assume(notes, facts))
            yield work
            if end:
                # The sentence leaves out whatever the failure doesn't need.
                failed = [row for row in rows if row.index in end[1]]
                for spare in facts:
                    fewer = tuple([fact for fact in facts if fact != spare])
                    if failure(failed, assume(notes, fewer)) == end:
                        facts = fewer
                    yield 4
                if 2 * len(facts) < _MOST_FACTS:
                    yield (rule, named, facts), end
