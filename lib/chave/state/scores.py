"""Statistics, and each level's table of best results."""

import struct
from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.variants import Variant

PLACES = 5
NAME_LENGTH = 44
OPPONENTS = ("people", "easy", "normal", "master")
DUEL_OUTCOMES = ("white", "black", "draw")
MOST = 0xFFFF  # Counting stops here, which is as far as a save can hold.

# The name is in Latin-1: forty of them would be slow to turn into text at each power-on.
Entry = namedtuple("Entry", "rows date secret name")
_HEAD = "<BHB"  # A packed entry starts with its rows, its date and the length of its name.


class LevelScores:
    def __init__(self, variant: "Variant") -> None:
        self.variant = variant
        self._packed = b""
        self.clear_statistics()

    @property
    def table(self) -> "tuple[Entry, ...]":
        """The best results. They are kept packed, since as objects they take twice the heap."""
        packed, entries, end = self._packed, [], 0
        head, pegs = struct.calcsize(_HEAD), self.variant.pegs
        while end < len(packed):
            secret = end + head
            rows, date, letters = struct.unpack(_HEAD, packed[end:secret])
            name = secret + pegs
            end = name + letters
            entries.append(Entry(rows, date, packed[secret:name], packed[name:end]))
        return tuple(entries)

    @table.setter
    def table(self, entries: "Sequence[Entry]") -> None:
        self._packed = b"".join(
            [
                struct.pack(_HEAD, rows, date, len(name)) + secret + name
                for rows, date, secret, name in entries
            ]
        )

    def clear_statistics(self) -> None:
        self.played = self.streak = self.best_streak = self.stars = 0
        self.wins = [0] * self.variant.rows  # They go by the number of rows used, from 1.


class Scores:
    def __init__(self) -> None:
        self.levels: list[LevelScores] = []
        self.duels = [[0] * len(DUEL_OUTCOMES) for _ in OPPONENTS]
        self.name = ""  # The last signature and its date are offered for the next.
        self.date = 0

    def of(self, variant: "Variant") -> LevelScores:
        for level in self.levels:
            if level.variant is variant:
                return level
        self.levels.append(LevelScores(variant))
        return self.levels[-1]
