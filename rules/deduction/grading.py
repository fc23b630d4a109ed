"""Grades marked rows by the hardest step on the way to their secret."""

from rules.deduction.direct import RULES
from rules.deduction.notes import assume, flaw
from rules.deduction.reasoning import CONTRADICTION, reason

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import History, Job
    from rules.deduction.notes import Notes, Step
    from rules.variants import Variant


def tier(step: "Step") -> int:
    rule = step.rule
    return 1 if rule in RULES else 2 if rule == "add" or rule.startswith("compare") else 3


def grade(variant: "Variant", history: "History", notes: "Notes") -> "Job[int]":
    hardest = 1
    while True:
        job = reason(variant, history, notes)
        try:
            while True:
                next(job)
                yield 100 * sum(notes.least) // variant.pegs
        except StopIteration as stop:
            step = stop.value
        if not step or step.rule == "certain":
            return hardest if all(notes.code()) else 0
        hardest = max(hardest, tier(step))
        notes = assume(notes, step.facts)
        if flaw(notes):
            raise ValueError(CONTRADICTION)
