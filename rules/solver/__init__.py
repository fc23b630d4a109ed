"""Counts the secrets that still fit, suggests guesses, and plays.

A history is a sequence of (guess, (black, white)). A job is a generator: it yields its progress,
0 to 100, between short slices of work, and returns its result. A malformed history raises
ValueError when the job is made. Marks that no secret earns are well formed, and leave no secret.
"""

from rules.codes import as_history
from rules.solver.counting import count as _count
from rules.solver.hints import hint as _hint
from rules.solver.playing import Breaker as Breaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import History, Job, Pegs, T
    from rules.variants import Variant


def count(variant: "Variant", history: "History") -> "Job[int]":
    """Counts the secrets that still fit."""
    return _count(variant, as_history(history, variant.pegs, variant.colours))


def hint(variant: "Variant", history: "History") -> "Job[Pegs | None]":
    """Finds a good guess, or None if no secret fits. Before the last row it may be a probe."""
    return _hint(variant, as_history(history, variant.pegs, variant.colours))


def finish(job: "Job[T]") -> "T":
    """Runs a job to its end and gives the result."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        return stop.value  # type: ignore[no-any-return]
