"""Counts the secrets that still fit, suggests guesses, and plays.

A history is a sequence of (guess, (black, white)). A job is a generator: it yields its progress,
0 to 100, between short slices of work, and returns its result.

The parts are imported when a job is made, so that the board compiles only what it needs, and
never in the middle of a slice.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    from rules import History, Randrange
    from rules.variants import Variant

    T = TypeVar("T")
    Job = Generator[int, None, T]
    Pegs = tuple[int, ...]


def count(variant: "Variant", history: "History") -> "Job[int]":
    """How many secrets still fit."""
    from rules.solver import counting

    return counting.count(variant, tuple(history))


def hint(variant: "Variant", history: "History") -> "Job[Pegs | None]":
    """A good guess, or None if no secret fits. Before the last row it may be only a probe."""
    from rules.solver import hints

    return hints.hint(variant, tuple(history))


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
        # One of the orders of ten colours, one of the orders of six slots, and its choices.
        self.luck = randrange(3628800), randrange(720), randrange(1 << 29)

    def think(self, history: "History") -> "Job[Pegs | None]":
        """Its next guess, or None if no secret fits."""
        from rules.solver import playing

        return playing.think(self.variant, self.strength, self.luck, history)
