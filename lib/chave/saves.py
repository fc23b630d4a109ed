"""Turns a session into a save record. docs/saves.md gives the bytes, and loading.py reads them."""

import struct
from binascii import crc32

from chave.match import CHALLENGE, DUEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.match import Match
    from chave.session import Session
    from rules.variants import Variant

MAGIC = b"CHAV"
VERSION = 1
HEADER = "<4sHIH"  # Magic, version, sequence, length of the body. The CRC follows.
LAST_SEQUENCE = 0xFFFFFFFF

# Name, number of values, default. New ones go at the end, so that older saves still open.
SETTINGS = (
    ("sound", 2, 1),
    ("lights", 4, 2),
    ("screen", 4, 3),
    ("marks", 4, 0),
    ("digits", 2, 1),
    ("copy", 2, 0),
    ("count", 2, 0),
    ("coach", 2, 0),
)


def pack(session: "Session") -> list[bytes]:
    """The body of the record, in pieces, so that the whole is allocated only once."""
    parts = [
        bytes([len(SETTINGS)] + [session.settings[setting[0]] for setting in SETTINGS]),
        pack_text(session.language),
        _pack_sizes(session.custom),
        pack_text(session.name),
        pack_counts([session.date] + session.duels),
        bytes([len(session.levels)]),
    ]
    for level in sorted(session.levels):
        parts += [pack_text(level), session.levels[level]]
    match = session.unfinished()
    return parts + (_pack_match(match) if match else [bytes(1)])


def seal(parts: list[bytes], sequence: int) -> bytes:
    header = struct.pack(HEADER, MAGIC, VERSION, sequence, sum(map(len, parts)))
    return b"".join([header, struct.pack("<I", checksum([header] + parts))] + parts)


def checksum(parts: list[bytes]) -> int:
    crc = 0
    for part in parts:
        crc = crc32(part, crc)
    return crc


def pack_text(text: str) -> bytes:
    """Latin-1, which has the accents at a byte each. The board can only encode as UTF-8."""
    return bytes([len(text)] + [ord(letter) for letter in text])


def pack_counts(counts: list[int]) -> bytes:
    return struct.pack(f"<{len(counts)}H", *counts)


def _pack_sizes(variant: "Variant") -> bytes:
    sizes = variant.pegs, variant.colours, variant.rows, variant.max_repeats
    return bytes(sizes + (int(variant.whites == "anywhere"), int(variant.holes)))


def _pack_match(match: "Match") -> list[bytes]:
    play = match.play
    flags = match.assisted + 2 * match.given
    parts = [bytes([match.kind]), pack_text(play.variant.id)]
    if play.variant.id == "custom":
        parts.append(_pack_sizes(play.variant))
    parts.append(
        struct.pack("<BBIIHH", flags, match.opponent, match.puzzle, match.seed, *match.crossed)
    )
    if match.kind == DUEL:
        white, black = play.games
        secrets = black.secret + white.secret
        rows = [row[0] for pair in zip(white.history, black.history) for row in pair]
        rows += [play.waiting] if play.waiting else []
    else:
        secrets = play.secret
        rows = [
            guess + marks if match.kind == CHALLENGE else guess for guess, marks in play.history
        ]
    return parts + [bytes(secrets), bytes([len(rows)])] + [bytes(row) for row in rows]
