"""Each level's statistics and table of best results."""

from chave.record import NAME_LENGTH, Reader, pack_counts, pack_text, require
from chave.session import size_of
from rules.game import check_secret

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.session import Session
    from rules.variants import Variant

    Entry = tuple[int, int, tuple[int, ...], bytes]  # Rows used, date, key, name in Latin-1.

PLACES = 5


class Level:
    """In the record, a level takes the same room however full its table is."""

    def __init__(self, variant: "Variant") -> None:
        self.variant = variant
        self.size = size_of(variant)
        self.table: list[Entry] = []
        self.clear()

    def clear(self) -> None:
        self.played = self.streak = self.best = 0
        self.wins = [0] * self.variant.rows  # By the number of rows used, from 1.

    def read(self, reader: Reader) -> None:
        variant, end = self.variant, reader.position + self.size
        self.played, self.streak, self.best = reader.counts(3)
        self.wins = reader.counts(variant.rows)
        require(self.streak <= self.best <= sum(self.wins) <= self.played)
        for _ in range(reader.number(PLACES)):
            rows, date = reader.number(variant.rows), reader.date()
            require(date and rows >= (self.table[-1][0] if self.table else 1))
            key = check_secret(variant, reader.take(variant.pegs))
            self.table.append((rows, date, key, reader.take(reader.number(NAME_LENGTH))))
        reader.take(end - reader.position)

    def keep(self, session: "Session") -> None:
        counts = [self.played, self.streak, self.best] + self.wins
        parts = [pack_counts(counts), bytes([len(self.table)])]
        for rows, date, key, letters in self.table:
            parts += [bytes([rows]), pack_counts([date]), bytes(key + (len(letters),)), letters]
        record, name = memoryview(session.record), self.variant.id
        if name not in session.levels:
            start = session.levels[name] = session.end + 1 + len(name)
            record[session.end : start] = pack_text(name)
            session.end = start + self.size
        data, start = b"".join(parts), session.levels[name]
        record[start : start + self.size] = data + bytes(self.size - len(data))
        session.due = True


def level_of(session: "Session", variant: "Variant") -> Level:
    level, record = Level(variant), session.record

    def read(start: int, size: int) -> bytes:
        return bytes(record[start : start + size])

    try:
        if start := session.levels.get(variant.id):
            level.read(Reader(read, start, session.end))
    except ValueError:  # Only if both copies were forged alike: loading skips their tables then.
        return Level(variant)
    return level
