"""Statistics, and each level's table of best results."""

import struct
from collections import namedtuple

from rules.variants import Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

PLACES = 5
NAME_LENGTH = 44
OPPONENTS = ("people", "easy", "normal", "master")
DUEL_OUTCOMES = ("white", "black", "draw")
MOST = 0xFFFF  # Counting stops here, which is as far as a save can hold.

# The name is in Latin-1: forty of them would be slow to turn into text at each power-on.
Entry = namedtuple("Entry", "rows date secret name")
_HEAD, _HEAD_SIZE = "<BH", 3  # A packed entry starts with its rows and its date.


class LevelScores:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.packed = b"\0"
        self.clear_statistics()

    @property
    def table(self) -> "tuple[Entry, ...]":
        """The best results. As objects they would take twice the heap, so they are kept packed,
        in the form that a save has them: their number, and then each with its name's length.
        """
        packed, entries, end = self.packed, [], 1
        while end < len(packed):
            secret = end + _HEAD_SIZE
            rows, date = struct.unpack(_HEAD, packed[end:secret])
            length = secret + self.variant.pegs
            end = length + 1 + packed[length]
            entries.append(Entry(rows, date, packed[secret:length], packed[length + 1 : end]))
        return tuple(entries)

    @table.setter
    def table(self, entries: "Sequence[Entry]") -> None:
        packed = bytes((len(entries),))
        for rows, date, secret, name in entries:
            packed += struct.pack(_HEAD, rows, date) + secret + bytes((len(name),)) + name
        self.packed = packed

    def is_blank(self) -> bool:
        return not (self.played or self.packed[0])

    def clear_statistics(self) -> None:
        self.played = self.streak = self.best_streak = self.stars = 0
        self.wins = [0] * self.variant.rows  # They go by the number of rows used, from 1.


class Scores:
    def __init__(self) -> None:
        self.levels: list[LevelScores] = []
        self.duels = [[0] * len(DUEL_OUTCOMES) for _ in OPPONENTS]
        self.name = ""  # The last signature and its date are offered for the next.
        self.date = 0

    def of(self, variant: Variant) -> LevelScores:
        for level in self.levels:
            if level.variant is variant:
                return level
        self.levels.append(LevelScores(variant))
        return self.levels[-1]

    def tallies(self) -> object:
        """It changes whenever any score does."""
        levels = [
            (level.played, level.streak, level.packed)
            for level in self.levels
            if not level.is_blank()
        ]
        return levels, [tuple(counts) for counts in self.duels], self.name, self.date
