"""What the solver must reach in each game."""

from dataclasses import dataclass

MILLION = 1_000_000
SLICE = 2 * MILLION
WORKING_HEAP = 16 * 1024
# The PC's count understates the cost of wider integers on the board.
WIDEST_INT = 1024


@dataclass(frozen=True)
class Target:
    """Upper limits, but for `ratio`. With no `master_total`, the master must match the hints."""

    hint_mean: float
    instructions: int
    master_total: int | None = None
    master_worst: int | None = None
    hint_worst: int | None = None
    median: int | None = None
    ratio: int | None = None


TARGETS = {
    "classic": Target(4.40, 20 * MILLION, 5_625),
    "logik": Target(5.55, 36 * MILLION, 179_000, master_worst=7),
    "cores-1": Target(4.30, 20 * MILLION, 5_490, master_worst=6, hint_worst=6),
    "codebreaker-easy": Target(4.05, 20 * MILLION, 1_440, master_worst=5),
    # These three allow 1% over a prototype's 5.204, 5.198, 5.819 and 86,664, 34,539, 306,740.
    "cores-2": Target(5.256, 36 * MILLION, 87_530),
    "codebreaker-intermediate": Target(5.249, 36 * MILLION, 34_884),
    "codebreaker-hard": Target(5.877, 36 * MILLION, 309_807),
    "cores-3": Target(6.45, 72 * MILLION),
    "codebreaker-extreme": Target(6.75, 120 * MILLION, median=45 * MILLION, ratio=100),
}
