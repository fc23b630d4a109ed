"""Statistics, and each level's table of best results."""

import struct
from collections import namedtuple

from rules.variants import Variant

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
    def table(self) -> list[Entry]:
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
        return entries

    @table.setter
    def table(self, entries: list[Entry]) -> None:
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
        self.changes = 0  # Comparing the scores themselves would slow every key.

    def of(self, variant: Variant) -> LevelScores:
        for level in self.levels:
            if level.variant is variant:
                return level
        self.levels.append(LevelScores(variant))
        return self.levels[-1]

    def sign(self, variant: Variant, place: int, date: int, name: str) -> None:
        level = self.of(variant)
        table = level.table
        table[place] = Entry(table[place].rows, date, table[place].secret, bytes(map(ord, name)))
        level.table, self.name, self.date = table, name or self.name, date
        self.changes += 1

    def erase_table(self, variant: Variant) -> None:
        self.of(variant).table = []
        self.changes += 1

    def erase_statistics(self, variant: Variant) -> None:
        self.of(variant).clear_statistics()
        self.changes += 1

    def erase_duels(self, opponent: int) -> None:
        self.duels[opponent] = [0] * len(DUEL_OUTCOMES)
        self.changes += 1


def from_latin_1(letters: bytes) -> str:
    """The board decodes only UTF-8, and would look each letter up among its names in `chr`."""
    data = bytearray()
    for letter in letters:
        if letter >= 0x80:
            data.append(0xC0 | letter >> 6)
        data.append(letter & 0xBF if letter >= 0x80 else letter)
    return data.decode()
