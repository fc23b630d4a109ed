"""Counts a match that has ended."""

from chave import dates
from chave.match import DUEL, SOLO, Match
from chave.scores import level_of
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.session import Session


def count(session: "Session", match: Match) -> None:
    """A best result goes in unsigned, so that switching off before signing keeps it."""
    play = match.play
    if match.kind == DUEL:
        index = 3 * match.opponent + ("white", "black", "draw").index(play.outcome)
        session.duels[index] = min(session.duels[index] + 1, 0xFFFF)
    elif match.kind == SOLO and play.variant in LEVELS:
        level = level_of(session, play.variant)
        won, rows = play.outcome == "won", len(play.history)
        level.count(won, rows)
        if won and not (match.puzzle or match.given or match.assisted):
            match.rank = level.enter((rows, dates.today(session.date), play.secret, b""))
        level.keep(session)
