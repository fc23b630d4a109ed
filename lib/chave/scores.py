"""Each level's statistics and table of best results, and the tally of duels."""

from chave import dates
from chave.match import DUEL, SOLO
from chave.reader import Reader, require
from chave.saves import pack_counts, pack_text
from rules.game import check_secret
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.session import Session
    from rules.variants import Variant

    Entry = tuple[int, int, tuple[int, ...], str]  # Rows used, date, key, name.

PLACES = 5
_MOST = 0xFFFF  # Counting stops where the save's two bytes do.


class Level:
    def __init__(self, variant: "Variant", packed: bytes | None = None) -> None:
        self.variant = variant
        self.table: list[Entry] = []
        self.clear_statistics()
        if packed:
            self.read(Reader(packed))

    def clear_statistics(self) -> None:
        self.played = self.streak = self.best_streak = 0
        self.wins = [0] * self.variant.rows  # By the number of rows used, from 1.

    def read(self, reader: Reader) -> None:
        variant = self.variant
        self.played, self.streak, self.best_streak = reader.counts(3)
        self.wins = reader.counts(variant.rows)
        require(self.streak <= self.best_streak <= sum(self.wins) <= self.played)
        for _ in range(reader.number(PLACES)):
            rows, date = reader.number(variant.rows), reader.date()
            require(date and rows >= (self.table[-1][0] if self.table else 1))
            key = check_secret(variant, reader.take(variant.pegs))
            self.table.append((rows, date, key, reader.text()))

    def keep(self, session: "Session") -> None:
        counts = [self.played, self.streak, self.best_streak] + self.wins
        parts = [pack_counts(counts), bytes([len(self.table)])]
        for rows, date, key, name in self.table:
            parts += [bytes([rows]), pack_counts([date]), bytes(key), pack_text(name)]
        session.levels[self.variant.id] = b"".join(parts)
        session.due = True

    def count(self, won: bool, rows: int) -> None:
        if self.played < _MOST:
            self.played += 1
            self.streak = self.streak + 1 if won else 0
            self.best_streak = max(self.best_streak, self.streak)
            if won:
                self.wins[rows - 1] += 1

    def enter(self, entry: "Entry") -> int | None:
        """Gives its place, if it makes the table. On a tie the older result stays ahead."""
        place = len([older for older in self.table if older[0] <= entry[0]])
        self.table.insert(place, entry)
        del self.table[PLACES:]
        return place if place < PLACES else None


def level_of(session: "Session", variant: "Variant") -> Level:
    return Level(variant, session.levels.get(variant.id))


def record_result(session: "Session") -> None:
    """Counts the match that has just ended. A best result goes in unsigned, so a cut keeps it."""
    match = session.match
    assert match
    play = match.play
    if match.kind == DUEL:
        tally = 3 * match.opponent + ("white", "black", "draw").index(play.outcome)
        session.duels[tally] = min(session.duels[tally] + 1, _MOST)
    elif match.kind == SOLO and play.variant in LEVELS:
        level = level_of(session, play.variant)
        won, rows = play.outcome == "won", len(play.history)
        level.count(won, rows)
        if won and not (match.puzzle or match.given or match.assisted):
            match.rank = level.enter((rows, dates.today(session.date), play.secret, ""))
        level.keep(session)
