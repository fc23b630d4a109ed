"""Tries the tiers in turn, to find the easiest next step."""

from rules.deduction.comparing import add, compare
from rules.deduction.direct import by_elimination, by_row, direct
from rules.deduction.exact import exact
from rules.deduction.notes import Step, assume, flaw, members
from rules.deduction.rows import Row, earnings, failure
from rules.deduction.shortcuts import shortcuts
from rules.deduction.supposing import suppose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import History, Job
    from rules.deduction.notes import Fact, Facts, Notes, Search
    from rules.variants import Variant

CONTRADICTION = "no secret fits: the marks contradict each other, or the notes"
# These count work, in looks at a row. A slice of supposing ends sooner, because its last piece of
# work may look at every row. A search ends when it runs out of patience.
_SLICE, _SUPPOSING_SLICE, _PATIENCE = 7, 2, 1100


def reason(
    variant: "Variant", history: "History", notes: "Notes", short: bool = True
) -> "Job[Step | None]":
    """Unless `short`, it takes no shortcuts. The pack of riddles is chosen and ordered that way."""
    rows = []
    tables = earnings(variant)
    for index, (guess, marks) in enumerate(history):
        rows.append(Row(variant, tables, index, guess, marks))
        if index % 2:
            yield 0
    if failure(rows, notes):
        raise ValueError(CONTRADICTION)
    if all(notes.code()):
        return None
    if len(rows) > 4:
        yield 0
    for search in (direct, compare, add, shortcuts) if short else (direct, compare, add):
        if step := (yield from _first(search(rows, notes), 0, _SLICE)):
            return _ring(step, rows, notes)
    yield 0
    certain = yield from exact(variant, history, notes, True)
    if not certain or flaw(certain):
        raise ValueError(CONTRADICTION)
    yield 50
    news = _news(notes, certain)
    yield 50
    cells, covered = _ruled_out(notes, certain, news)
    news += cells
    if not news:
        return None
    yield 50
    if step := (yield from _first(suppose(rows, notes, news, covered), 50, _SUPPOSING_SLICE)):
        return _ring(step, rows, notes)
    return Step("certain", (), (yield from _unexplained(rows, notes, certain)))


def _unexplained(rows: list[Row], notes: "Notes", certain: "Notes") -> "Job[Facts]":
    """Gathers facts until the first tier can give a reason for each of the rest."""
    facts: Facts = ()
    yield 100
    while news := _news(notes, certain):
        kind, colour, value = news[0]
        added: Facts = ((kind, colour, certain.least[colour] if kind == "least" else value),)
        facts += added
        while added:
            notes = assume(notes, added)
            yield 100
            if failure(rows, notes):
                raise ValueError(CONTRADICTION)
            found = by_elimination(notes)
            for row in rows:
                if not row.index % 4:
                    yield 100
                found += by_row(row, notes)
            added = tuple([fact for argument in found for fact in argument[2]])
        yield 100
    # These come last, since nothing else follows from them.
    return facts + tuple(_ruled_out(notes, certain, [])[0])


def _first(search: "Search", start: int, looks: int) -> "Job[Step | None]":
    """Slices a search after so many `looks`. Its progress runs from `start` to twice that."""
    work, pause = 0, 0
    for found in search:
        if not isinstance(found, int):
            yield 2 * start
            return found
        work += found
        if work > _PATIENCE:
            break
        if work > pause:
            pause = work + looks
            yield start + start * work // _PATIENCE
    return None


def _news(notes: "Notes", certain: "Notes") -> "list[Fact]":
    """Lists the certain copies and places that the notes lack.

    A limit on a colour's copies is news only when it settles their number.
    """
    news = []
    for colour in range(1, notes.colours + 1):
        least, most = certain.least[colour], certain.most[colour]
        if least > notes.least[colour]:
            news.append(("least", colour, notes.least[colour] + 1))
        if least == most < notes.most[colour]:
            news.append(("most", colour, most))
    for slot, colour in enumerate(certain.code()):
        if colour and not notes.placed >> slot & 1:
            news.append(("at", colour, slot))
    return news


def _ruled_out(
    notes: "Notes", certain: "Notes", news: "list[Fact]"
) -> "tuple[list[Fact], list[Fact]]":
    """Lists the open cells that are certainly ruled out, and apart, those that `news` rules out."""
    implied = assume(notes, tuple(news))
    cells: list[Fact] = []
    covered: list[Fact] = []
    for colour in range(1, notes.colours + 1):
        for slot in members(notes.slots[colour] & ~certain.slots[colour]):
            facts = cells if implied.slots[colour] >> slot & 1 else covered
            facts.append(("not_at", colour, slot))
    return cells, covered


def _ring(step: Step, rows: list[Row], notes: "Notes") -> Step:
    """Gives the step the pegs that it speaks of."""
    rule = step.rule
    facts = step.facts + (step.chain[0].facts if step.chain else ())
    for index in step.rows:
        row = rows[index]
        other = rows[sum(step.rows) - index].guess if rule.startswith("compare") else ()
        for colour, slots, earns in row.groups:
            for copy, slot in enumerate(members(slots)):
                if rule == "compare_marks":
                    ringed = copy >= other.count(colour)
                elif other:
                    ringed = other[slot] != colour
                elif rule == "marks_spent":
                    ringed = copy < earns[notes.least[colour]]
                elif rule in ("all_marks", "marks_needed", "add", "room", "whole"):
                    ringed = copy < earns[notes.most[colour]]
                elif rule in ("blacks_spent", "blacks_needed", "one_wrong"):
                    known = notes.placed if rule == "blacks_spent" else -1
                    ringed = bool((notes.slots[colour] & known) >> slot & 1)
                elif rule in ("stay", "one_white", "both"):
                    taken = rule == "one_white" and slot == facts[0][2]
                    ringed = taken or colour in [fact[1] for fact in facts]
                else:
                    ringed = rule in ("no_mark", "no_black") or _names(facts, colour, slot)
                if ringed:
                    step.pegs += ((index, slot),)
    step.pegs = tuple(sorted(step.pegs))
    return step


def _names(facts: "Facts", colour: int, slot: int) -> bool:
    for kind, named, value in facts:
        if named == colour and (value == slot or kind in ("least", "most")):
            return True
    return False
