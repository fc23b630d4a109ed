"""The largest save that play can make, for testing at the limit."""

from pathlib import Path

from chave import counting, dates
from chave.match import DUEL, Match
from chave.record import NAME_LENGTH
from chave.scores import PLACES, Level
from chave.session import Session, new_record
from chave_desktop.simulator.priming import leave_save
from chave_desktop.workshop.autoplay.simulated import flashed
from rules import variants
from rules.duel import Duel

NAME = ("ÃÇÕÉÚ" * NAME_LENGTH)[:NAME_LENGTH]


def fullest_session() -> Session:
    """Every table is full of last-row wins, so that any better one still gets in."""
    session = Session(new_record())
    session.name, session.date = NAME, dates.pack(2099, 12, 31)
    session.language = "pt"
    session.duels = [60000] * len(session.duels)
    for variant in variants.LEVELS:
        level = Level(variant)
        level.played, level.streak, level.best = 60000, 1000, 1000
        level.wins = [400 * (row + 1) for row in range(variant.rows)]
        for place in range(PLACES):
            counting.enter(
                level,
                (variant.rows, session.date, variant.puzzle(place + 1), NAME.encode("latin-1")),
            )
        level.keep(session)
    duel = Duel(variants.DUEL, (1, 2, 3, 4, 5), (8, 7, 6, 5, 4))
    for row in range(2 * variants.DUEL.rows - 1):
        duel.submit(variants.DUEL.puzzle(row + 1))
    session.match = Match(DUEL, duel)
    return session


def fullest_state(state: Path, language: str = "pt") -> Path:
    """A flashed board with full tables and no game in progress, so that it starts at the menu."""
    session = fullest_session()
    session.match, session.language = None, language
    leave_save(flashed(state), session)
    return state
