"""Counts a game that has ended: its stars, the statistics, and the table of best results."""

from chave.state.scores import DUEL_OUTCOMES, MOST, PLACES, Entry, LevelScores, Scores
from rules.game import Game
from rules.variants import LEVELS, Variant

# Par is the master's mean number of rows, rounded up. `chave bench --only solver` measures it.
PARS = {
    "codebreaker-easy": 4, "codebreaker-intermediate": 6, "codebreaker-hard": 6,
    "codebreaker-extreme": 7, "cores-1": 5, "cores-2": 6, "cores-3": 7, "classic": 5,
}  # fmt: skip


def stars_for(variant: Variant, rows: int) -> int:
    over = rows - PARS[variant.id]
    return 3 if over <= 0 else 2 if over <= 2 else 1


def record_solo(
    scores: Scores, game: Game, assisted: bool, puzzle: bool, secret_known: bool
) -> tuple[int, int | None]:
    """Gives the stars, and the place in the table if any.

    A best result goes in with no name or date, so that switching off before signing keeps it.
    """
    if game.variant not in LEVELS:
        return 0, None
    scores.changes += 1
    level, won, rows = scores.of(game.variant), game.outcome == "won", len(game.history)
    known = puzzle or secret_known  # A puzzle can be learnt by heart.
    tally(level, won, rows, in_streak=not (known or (assisted and won)))
    if not won:
        return 0, None
    stars = 1 if assisted else stars_for(game.variant, rows)
    level.stars = max(level.stars, 1 if known else stars)
    if known or assisted:
        return stars, None
    return stars, rank(level, Entry(rows, 0, bytes(game.secret), b""))


def record_duel(scores: Scores, opponent: int, outcome: str, series: list[int]) -> None:
    index = DUEL_OUTCOMES.index(outcome)
    scores.changes += 1
    for counts in (scores.duels[opponent], series):
        if index < len(counts):  # A series doesn't count its draws.
            counts[index] = min(counts[index] + 1, MOST)


def tally(level: LevelScores, won: bool, rows: int, in_streak: bool = True) -> None:
    counted = level.played < MOST
    if counted:
        level.played += 1
    if counted and won:
        level.wins[rows - 1] += 1
    if in_streak:  # It can't pass the wins that are counted, but a loss always ends it.
        level.streak = min(level.streak + 1, sum(level.wins)) if won else 0
    level.best_streak = max(level.best_streak, level.streak)


def rank(level: LevelScores, entry: Entry) -> int | None:
    """Gives its place, if it makes the table. On a tie the older result stays ahead."""
    table = level.table
    place = len([other for other in table if other.rows <= entry.rows])
    table.insert(place, entry)
    level.table = table[:PLACES]
    return place if place < PLACES else None
