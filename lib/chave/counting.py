"""Counts a match that has ended."""

from chave import dates
from chave.match import DUEL, SOLO, Match
from chave.scores import PLACES, Level, level_of
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.scores import Entry
    from chave.session import Session

_LARGEST = 0xFFFF  # Counting stops where the save's two bytes do.


def count(session: "Session", match: Match) -> None:
    """A best result goes in unsigned, so that switching off before signing keeps it."""
    play = match.play
    if match.kind == DUEL:
        index = 3 * match.opponent + ("white", "black", "draw").index(play.outcome)
        session.duels[index] = min(session.duels[index] + 1, _LARGEST)
    elif match.kind == SOLO and play.variant in LEVELS:
        level = level_of(session, play.variant)
        won, rows = play.outcome == "won", len(play.history)
        add(level, won, rows)
        if won and not (match.puzzle or match.given or match.assisted):
            match.rank = enter(level, (rows, dates.today(session.date), play.secret, b""))
        level.keep(session)


def add(level: Level, won: bool, rows: int) -> None:
    if level.played < _LARGEST:
        level.played += 1
        level.streak = level.streak + 1 if won else 0
        level.best = max(level.best, level.streak)
        if won:
            level.wins[rows - 1] += 1


def enter(level: Level, result: "Entry") -> int | None:
    """Gives its place, if it makes the table. On a tie the older result stays ahead."""
    place = len([other for other in level.table if other[0] <= result[0]])
    level.table.insert(place, result)
    del level.table[PLACES:]
    return place if place < PLACES else None
