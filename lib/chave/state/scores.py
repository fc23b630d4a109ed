"""Statistics, and each level's table of best results."""

from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.variants import Variant

PLACES = 5
NAME_LENGTH = 44
OPPONENTS = ("people", "easy", "normal", "master")
DUEL_OUTCOMES = ("white", "black", "draw")
MOST = 0xFFFF  # Counting stops here, which is as far as a save can hold.

# The name is in Latin-1: forty of them would be slow to turn into text at each power-on.
Entry = namedtuple("Entry", "rows date secret name")


class LevelScores:
    def __init__(self, variant: "Variant") -> None:
        self.variant = variant
        self.table: list[Entry] = []
        self.clear_statistics()

    def clear_statistics(self) -> None:
        self.played = self.streak = self.best_streak = 0
        self.wins = [0] * self.variant.rows  # They go by the number of rows used, from 1.

    def tally(self, won: bool, rows: int) -> None:
        if self.played < MOST:
            self.played += 1
            self.streak = self.streak + 1 if won else 0
            self.best_streak = max(self.best_streak, self.streak)
            if won:
                self.wins[rows - 1] += 1

    def rank(self, entry: Entry) -> int | None:
        """Gives its place, if it makes the table. On a tie the older result stays ahead."""
        place = len([other for other in self.table if other.rows <= entry.rows])
        self.table.insert(place, entry)
        del self.table[PLACES:]
        return place if place < PLACES else None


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

    def tally_duel(self, opponent: int, outcome: str) -> None:
        counts, index = self.duels[opponent], DUEL_OUTCOMES.index(outcome)
        counts[index] = min(counts[index] + 1, MOST)
