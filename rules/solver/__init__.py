"""Counts the secrets that still fit, suggests guesses, and plays.

A history is a sequence of (guess, (black, white)). A job is a generator: it yields its progress,
0 to 100, between short slices of work, and returns its result. A malformed history raises
ValueError when the job is made. Marks that no secret earns are well formed, and leave no secret.

The parts are imported when a job is made, so that the board loads only what it needs, and never
in the middle of a slice.
"""

from rules.codes import as_history, roll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import History, Job, Pegs, Randrange, T
    from rules.variants import Variant


def count(variant: "Variant", history: "History") -> "Job[int]":
    """Counts the secrets that still fit."""
    from rules.solver import counting  # Late: a guess from the book needs no count.

    return counting.count(variant, as_history(history, variant.pegs, variant.colours))


def hint(variant: "Variant", history: "History") -> "Job[Pegs | None]":
    """Finds a good guess, or None if no secret fits. Before the last row it may be a probe."""
    from rules.solver import hints  # Late: a count must not load the hints.

    return hints.hint(variant, as_history(history, variant.pegs, variant.colours))


def finish(job: "Job[T]") -> "T":
    """Runs a job to its end and gives the result."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        return stop.value  # type: ignore[no-any-return]


class Breaker:
    """The computer as a player: "easy", "normal" or "master".

    All its luck is drawn here, so one rebuilt from the same draws goes on with the same game.
    """

    def __init__(self, variant: "Variant", strength: str, randrange: "Randrange") -> None:
        if strength not in ("easy", "normal", "master"):
            raise ValueError("strength must be 'easy', 'normal' or 'master'")
        self.variant = variant
        self.strength = strength
        # These pick an order of ten colours, an order of six slots, and among codes that fit.
        self.luck = roll(randrange, 3628800), roll(randrange, 720), roll(randrange, 1 << 29)

    def think(self, history: "History") -> "Job[Pegs | None]":
        """Finds its next guess, or None if no secret fits."""
        from rules.solver import playing  # Late: a count or a hint needs no player.

        rows = as_history(history, self.variant.pegs, self.variant.colours)
        return playing.think(self.variant, self.strength, self.luck, rows)
