"""Turns a session into a save record, and writes it. unpacking.py does the reverse."""

import struct
from binascii import crc32

from chave.loading import Copy
from chave.match import CHALLENGE, DUEL
from chave.record import BODY, HEADER, MAGIC, VERSION, pack_counts, pack_text
from chave.session import SETTINGS, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.match import Match
    from hardware.store import Store
    from rules.variants import Variant


def save(session: Session, store: "Store") -> bool:
    """Writes only if something has changed. Says whether it did."""
    if session.checksum is None:  # No save yet, which is as good as one of the defaults.
        session.checksum = crc32(pack(Session(bytearray(128))))
    data = pack(session)
    checksum = crc32(data)
    if checksum == session.checksum:
        return False
    session.sequence = min(session.sequence + 1, 0xFFFFFFFF)
    head = struct.pack(HEADER, MAGIC, VERSION, session.sequence, len(data))
    session.record[:BODY] = head + struct.pack("<I", crc32(data, crc32(head)))
    store.write_nvm(memoryview(session.record)[: BODY + len(data)])
    session.checksum = checksum
    return True


def check(session: Session, store: "Store") -> bool:
    """Whether the last write took. If not, the next save tries again."""
    written = Copy(store.read_nvm)
    if (written.status, written.sequence) != ("whole", session.sequence):
        session.checksum = -1
    return session.checksum != -1


def pack(session: Session) -> memoryview:
    """Completes the body of the record, in which the levels already stand."""
    match = session.unfinished()
    parts = [
        bytes([len(SETTINGS)] + [session.settings[row[0]] for row in SETTINGS]),
        pack_text(session.language),
        sizes(session.custom),
        pack_text(session.name),
        pack_counts([session.date] + session.duels),
    ]
    rest = b"".join(parts + (_match(match) if match else [bytes(1)]))
    record, end = memoryview(session.record), session.end + len(rest)
    record[BODY] = len(session.levels)
    record[session.end : end] = rest
    return record[BODY:end]


def sizes(variant: "Variant") -> bytes:
    numbers = variant.pegs, variant.colours, variant.rows, variant.max_repeats
    return bytes(numbers + (int(variant.whites == "anywhere"), int(variant.holes)))


def _match(match: "Match") -> list[bytes]:
    play = match.play
    flags = match.assisted + 2 * match.given
    parts = [bytes([match.kind]), pack_text(play.variant.id)]
    if play.variant.id == "custom":
        parts.append(sizes(play.variant))
    fields = flags, match.opponent, match.puzzle, match.seed, match.crossed[0], match.crossed[1]
    parts.append(struct.pack("<BBIIHH", *fields))
    if match.kind == DUEL:
        white, black = play.games
        secrets = black.secret + white.secret
        rows = [row[0] for both in zip(white.history, black.history) for row in both]
        rows += [play.waiting] if play.waiting else []
    else:
        secrets = play.secret
        rows = [
            guess + marks if match.kind == CHALLENGE else guess for guess, marks in play.history
        ]
    return parts + [bytes(secrets), bytes([len(rows)])] + [bytes(row) for row in rows]
