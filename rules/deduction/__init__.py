"""What is certain after some marked rows, and why, one step at a time. See docs/deduction.md.

`facts`, `reason` and `grade` make jobs, as the solver does, and raise ValueError at once if the
history is malformed. Their code is imported when a job is made, never in the middle of a slice.
"""

from rules.codes import as_history
from rules.deduction.notes import Notes as Notes
from rules.deduction.notes import Step as Step
from rules.deduction.notes import blank as blank
from rules.deduction.notes import learn as learn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import History, Job
    from rules.variants import Variant


def facts(variant: "Variant", history: "History") -> "Job[Notes | None]":
    """Finds the exact notes, or None if no secret fits."""
    from rules.deduction import exact  # Late: a screen that only shows notes needs no search.

    return exact.exact(variant, _rows(variant, history), blank(variant), False)


def reason(variant: "Variant", history: "History", notes: Notes) -> "Job[Step | None]":
    """Finds the easiest step that adds to the notes, or None if nothing more is certain.

    The job raises ValueError when it finds that no secret fits.
    """
    from rules.deduction import reasoning  # Late: a screen that only shows notes needs no search.

    start = blank(variant)
    if not isinstance(notes, Notes) or (notes.pegs, notes.colours) != (start.pegs, start.colours):
        raise ValueError("the notes must come from blank(variant), and from learn after that")
    return reasoning.reason(variant, _rows(variant, history), notes)


def grade(variant: "Variant", history: "History") -> "Job[int]":
    """Finds the highest tier, 1 to 3, among the steps to the secret, or 0 if they stop short."""
    from rules.deduction import grading  # Late: the board's riddles come graded.

    return grading.grade(variant, _rows(variant, history), blank(variant))


def _rows(variant: "Variant", history: "History") -> "History":
    return as_history(history, variant.pegs, variant.colours)
