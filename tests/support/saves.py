"""Reads and changes a simulated board's save from outside."""

import struct
import zlib
from contextlib import contextmanager

from chave.save import Ledger
from chave.save.copies import Copies
from chave.save.format import VERSION
from chave.state import dates
from chave_desktop.simulator.priming import leave_save, saved
from rules.challenge import Challenge
from rules.duel import Duel
from rules.variants import LEVELS


class MemoryStore:
    def __init__(self, memory=b"", mirror=b""):
        self.memory, self.mirror = bytes(memory), bytes(mirror)

    def read_nvm(self, start, size):
        return self.memory.ljust(8192, b"\xff")[start : start + size]

    def read_mirror(self, start, size):
        return self.mirror[start : start + size]

    def write_nvm(self, record):
        self.memory = bytes(record)


def record_of(session):
    store = MemoryStore()
    Copies(store, Ledger()).write(session)
    return store.memory


def sealed(body, sequence=1, version=VERSION):
    """A record with a right CRC, made from the manual's description."""
    head = b"CHAV" + struct.pack("<HIH", version, sequence, len(body))
    return head + struct.pack("<I", zlib.crc32(head + body)) + body


def load(memory=b"", mirror=b""):
    return Copies(MemoryStore(memory, mirror), Ledger()).load()


@contextmanager
def change_save(state):
    session = saved(state)
    yield session
    leave_save(state, session)


def mirror_of(state):
    return state / "CIRCUITPY" / "saves" / "chave.sav"


def contents(session):
    """All that is saved of a session, in plain values that owe nothing to its classes."""
    levels, stars = {}, {}
    for variant in LEVELS:
        level = session.scores.of(variant)
        table = [
            (n, _day(day), tuple(key), name.decode("latin-1")) for n, day, key, name in level.table
        ]
        if level.played or table:
            levels[variant.id] = level.played, level.streak, level.best_streak, level.wins, table
            stars[variant.id] = level.stars
    return {
        "settings": session.settings,
        "language": session.language,
        "custom": _sizes(session.custom),
        "signature": (session.scores.name, _day(session.scores.date)),
        "duels": sum(session.scores.duels, []),
        "levels": levels,
        "match": _match(session.unfinished()) if session.unfinished() else None,
        "stars": stars,
        "last_choice": session.last_choice,
        "puzzle": (session.puzzle_level, session.puzzle_number),
        "riddle_level": session.riddle_level,
        "lessons": {n + 1 for n in _bits(session.lessons)},
        "riddles": {
            (n // 104, n % 104 + 1) for n in _bits(int.from_bytes(session.riddles, "little"))
        },
    }


def _bits(number):
    return {n for n in range(number.bit_length()) if number >> n & 1}


def _day(date):
    return dates.unpack(date) if date else None


def _sizes(v):
    return v.pegs, v.colours, v.rows, v.max_repeats, v.whites, v.holes


def _match(match):
    game = match.game
    if isinstance(game, Duel):
        white, black = game.games
        kind, secrets = "duel", [black.secret, white.secret]
        rows = [row for both in zip(white.history, black.history, strict=True) for row in both]
        rows += [(game.waiting, None)] if game.waiting else []
    elif isinstance(game, Challenge):
        kind, secrets, rows = "reverse", [], game.history
    else:
        kind, secrets, rows = "solo", [game.secret], game.history
    return {
        "kind": kind,
        "level": _sizes(game.variant) if game.variant.id == "custom" else game.variant.id,
        "secrets": secrets,
        "rows": rows,
        "assisted": match.assisted,
        "secret_known": match.secret_known,
        "opponent": getattr(match, "opponent", 0),
        "puzzle": getattr(match, "puzzle", 0),
        "seed": match.seed,
        "crossed": [_bits(colours) for colours in match.crossed],
        "series": getattr(match, "series", [0, 0]),
    }
