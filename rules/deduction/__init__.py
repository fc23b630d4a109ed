"""What is certain after some marked rows, and why, one step at a time. See docs/deduction.md.

`facts`, `reason` and `grade` make jobs, as the solver does, and raise ValueError at once if the
history is malformed.
"""

from rules.codes import as_history
from rules.deduction.exact import exact as _exact
from rules.deduction.grading import grade as _grade
from rules.deduction.notes import Notes as Notes
from rules.deduction.notes import Step as Step
from rules.deduction.notes import blank as blank
from rules.deduction.notes import learn as learn
from rules.deduction.reasoning import reason as _reason

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import History, Job
    from rules.variants import Variant


def facts(variant: "Variant", history: "History") -> "Job[Notes | None]":
    """Finds the exact notes, or None if no secret fits."""
    return _exact(variant, _rows(variant, history), blank(variant), False)


def reason(variant: "Variant", history: "History", notes: Notes) -> "Job[Step | None]":
    """Finds the easiest step that adds to the notes, or None if nothing more is certain.

    The job raises ValueError when it finds that no secret fits.
    """
    start = blank(variant)
    if not isinstance(notes, Notes) or (notes.pegs, notes.colours) != (start.pegs, start.colours):
        raise ValueError("the notes must come from blank(variant), and from learn after that")
    return _reason(variant, _rows(variant, history), notes)


def grade(variant: "Variant", history: "History") -> "Job[int]":
    """Finds the highest tier, 1 to 3, among the steps to the secret, or 0 if they stop short."""
    return _grade(variant, _rows(variant, history), blank(variant))


def _rows(variant: "Variant", history: "History") -> "History":
    return as_history(history, variant.pegs, variant.colours)
