"""The largest save that play can make, for testing at the limit."""

from pathlib import Path

from chave.state import dates, results
from chave.state.match import DuelMatch
from chave.state.scores import NAME_LENGTH, PLACES, Entry
from chave.state.session import Session
from chave_desktop.simulator.state import leave_save
from chave_desktop.workshop.autoplay.simulated import flashed
from rules import variants
from rules.duel import Duel

NAME = ("ÃÇÕÉÚ" * NAME_LENGTH)[:NAME_LENGTH]


def fullest_session() -> Session:
    """Every table is full of last-row wins, so that any better one still gets in."""
    session = Session()
    scores, session.language = session.scores, "pt"
    scores.name, scores.date = NAME, dates.pack(2099, 12, 31)
    scores.duels = [[60000] * 3 for _ in scores.duels]
    for variant in variants.LEVELS:
        level = scores.of(variant)
        level.played, level.streak, level.best_streak = 60000, 1000, 1000
        level.wins = [400 * (row + 1) for row in range(variant.rows)]
        for place in range(PLACES):
            secret = bytes(variant.puzzle(place + 1))
            results.rank(level, Entry(variant.rows, scores.date, secret, NAME.encode("latin-1")))
    duel = Duel(variants.DUEL, (1, 2, 3, 4, 5), (8, 7, 6, 5, 4))
    for row in range(2 * variants.DUEL.rows - 1):
        duel.submit(variants.DUEL.puzzle(row + 1))
    session.match = DuelMatch(duel, scores)
    session.last_choice, session.lessons = "codebreaker-intermediate", 0x3FFF
    return session


def fullest_state(state: Path, language: str = "pt", compiled: bool = False) -> Path:
    """A flashed board with full tables and no game in progress, so that it starts at the menu."""
    session = fullest_session()
    session.match, session.language, session.last_choice = None, language, ""
    leave_save(flashed(state, compiled=compiled), session)
    return state
