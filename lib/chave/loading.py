"""Chooses between the two copies of the save, and keeps the mirror up to date."""

import struct
from binascii import crc32

from chave import saves
from chave.reader import Reader
from chave.session import Session
from chave.unpacking import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hardware.store import Store

_CRC_AT, _BODY_AT, _LARGEST = 12, 16, 4096


class Copy:
    """One copy. `state` is "blank", "damaged", "newer", or "whole" if its CRC is right."""

    def __init__(self, read: "Callable[[int], bytes]") -> None:
        self.record, self.sequence = b"", -1
        head = read(_BODY_AT)
        self.state = "blank" if head in (b"\xff" * len(head), bytes(len(head))) else "damaged"
        if len(head) < _BODY_AT:
            return
        magic, version, sequence, length = struct.unpack(saves.HEADER, head[:_CRC_AT])
        if magic != saves.MAGIC or not version or _BODY_AT + length > _LARGEST:
            return
        record = read(_BODY_AT + length)
        crc = crc32(memoryview(record)[_BODY_AT:], crc32(head[:_CRC_AT]))
        if crc == int.from_bytes(head[_CRC_AT:], "little"):
            self.state = "newer" if version > saves.VERSION else "whole"
            self.record, self.sequence = record, sequence

    def open(self) -> Session | None:
        if self.state == "whole":
            try:
                return unpack(Reader(self.record, _BODY_AT))
            except ValueError:
                self.state = "damaged"
        return None


def load(store: "Store") -> tuple[Session, str | None]:
    """The best session to be had, and what the player must be told: "newer" or "damaged"."""
    memory, mirror = Copy(store.read_memory), Copy(store.read_mirror)
    first, second = (mirror, memory) if mirror.sequence > memory.sequence else (memory, mirror)
    found = first.open() or second.open()
    states = memory.state, mirror.state
    session = found or Session()
    # Counting on from an impossible record too, so that the next one outranks both copies.
    session.sequence = max(0, first.sequence)
    if "newer" in states:
        session.locked = True
        return session, "newer"
    if not found and "damaged" in states:
        return session, "damaged"
    session.fingerprint = saves.checksum(saves.pack(session))
    return session, None


def load_mirror(store: "Store", current: Session) -> Session | None:
    """The mirror's session, however old, ready to be saved in place of the current one."""
    mirror = Copy(store.read_mirror)
    session = mirror.open()
    if session:
        session.sequence = max(current.sequence, mirror.sequence)
        session.locked, session.due = current.locked, True
    return session


def mirror_save(store: "Store") -> None:
    """Copies the chip's record to the drive, unless that would lose something better there."""
    memory, mirror = Copy(store.read_memory), Copy(store.read_mirror)
    if memory.record == mirror.record or mirror.state == "newer":
        return
    if mirror.sequence > memory.sequence and mirror.open():
        return
    if memory.open():
        store.write_mirror(memory.record)
