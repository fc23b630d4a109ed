"""Reads and changes a simulated board's save from outside."""

import struct
import zlib
from contextlib import contextmanager

from chave.save.format import VERSION
from chave.save.keeper import Keeper
from chave.save.opening import Opened
from chave.state import dates
from chave_desktop.simulator.state import leave_save, saved
from rules.challenge import Challenge
from rules.duel import Duel
from rules.variants import LEVELS

BLANK_FILE = b"\xff" * 131072
SLOTS = [73728 + 8192 * slot for slot in range(7)]


class Memory:
    def __init__(self, contents=b""):
        self.contents = bytes(contents)

    def size(self):
        return len(self.contents)

    def read(self, start, size):
        return self.contents[start : start + size]

    def hold(self):
        return True

    def write(self, start, blocks):
        self.written = bytes(blocks)
        return True


class MemoryStore:
    def __init__(self, memory=b"", file=b""):
        self.nvm = Memory(bytes(memory).ljust(8192, b"\xff"))
        self.files = {
            "saves/chave.sav": Memory(bytes(file).ljust(len(BLANK_FILE), b"\xff")),
            "saves/nvm.bak": Memory(bytes(4096) + sealed(b"", 0, 0)),
        }
        self.file = self.files.get


def record_of(session):
    keeper = Keeper(MemoryStore())
    keeper.save(session)
    return record_at(keeper.ring.file.written)


def record_at(data, start=0):
    return data[start : start + 16 + int.from_bytes(data[start + 10 : start + 12], "little")]


def sealed(body, sequence=1, version=VERSION):
    """A record with a right CRC, made from the manual's description."""
    head = b"CHAV" + struct.pack("<HIH", version, sequence, len(body))
    return head + struct.pack("<I", zlib.crc32(head + body)) + body


def load(memory=b"", file=b""):
    """The session, and the first thing that the player is told."""
    opened = Opened(Keeper(MemoryStore(memory, file)))
    return opened.session, (opened.troubles + [None])[0]


@contextmanager
def change_save(state):
    session = saved(state)
    yield session
    leave_save(state, session)


def file_of(state):
    return state / "CIRCUITPY" / "saves" / "chave.sav"


def memories(state):
    """All that holds a save, to compare or to put back."""
    paths = [state / "nvm.bin", *sorted((state / "CIRCUITPY/saves").iterdir())]
    return {path: path.read_bytes() if path.exists() else b"" for path in paths}


def put_back(kept):
    for path, data in kept.items():
        path.write_bytes(data)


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
        "coached": match.coached,
        "opponent": getattr(match, "opponent", 0),
        "puzzle": getattr(match, "puzzle", 0),
        "seed": match.seed,
        "crossed": [_bits(colours) for colours in match.crossed],
        "notes": [
            (
                {
                    (colour, slot)
                    for colour, bits in enumerate(own.ruled_out)
                    for slot in _bits(bits)
                },
                {slot: colour for slot, colour in enumerate(own.placed) if colour},
            )
            for own in match.own_notes
        ],
        "series": getattr(match, "series", [0, 0]),
    }
