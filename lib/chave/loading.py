"""Chooses between the two copies of the save."""

import struct
from binascii import crc32

from chave.record import BODY, HEADER, MAGIC, VERSION, Reader
from chave.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.record import Read
    from hardware.store import Store


class Copy:
    """One copy. `status` is "empty", "foreign", "damaged", "newer", or "whole"."""

    def __init__(self, read: "Read") -> None:
        self.read, self.sequence = read, -1
        head = read(0, BODY)
        self.status = "empty" if head in (b"\xff" * len(head), bytes(len(head))) else "foreign"
        if head.startswith(MAGIC):
            self.status = "damaged"
        if len(head) < BODY:
            return
        magic, self.version, sequence, length = struct.unpack(HEADER, head[:-4])
        self.end = BODY + length
        if not self.version or self.end > 4096:
            return
        # A CRC that is right but for the magic shows a record of ours, damaged just there.
        checksum, self.checksum = crc32(MAGIC + head[4:-4]), 0  # With the header, and without.
        for start in range(BODY, self.end, 256):
            data = read(start, min(256, self.end - start))
            checksum, self.checksum = crc32(data, checksum), crc32(data, self.checksum)
        if checksum == int.from_bytes(head[-4:], "little"):
            self.status = "damaged"
            if magic == MAGIC:
                self.status = "newer" if self.version > VERSION else "whole"
                self.sequence = sequence

    def open(self, record: bytearray, checked: bool = False) -> Session | None:
        if self.status != "whole":
            return None
        from chave.unpacking import unpack

        try:
            session = unpack(Reader(self.read, BODY, self.end), record, checked)
        except ValueError:
            self.status = "damaged"
            return None
        session.checksum = self.checksum
        return session


def load(store: "Store", record: bytearray) -> tuple[Session, str | None]:
    """The best session to be had, and what the player must be told: "newer" or "damaged"."""
    nvm, mirror = Copy(store.read_nvm), Copy(store.read_mirror)
    if mirror.status == "foreign":  # Other programs use the chip's memory, but not our file.
        mirror.status = "damaged"
    first, last = (mirror, nvm) if mirror.sequence > nvm.sequence else (nvm, mirror)
    # Only a record that boot.py has been through can be in both places.
    checked = first.sequence == last.sequence >= 0 and first.checksum == last.checksum
    found = first.open(record, checked) or last.open(record)
    session = found or Session(record)
    if session.match and (nvm.status != "whole" or (first is mirror and mirror.status == "whole")):
        session.match.given = True  # It came from the mirror, and may have been played on since.
    # Counting on from an impossible record too, so that the next one outranks both copies.
    session.sequence = max(0, first.sequence)
    if "newer" in (first.status, last.status):
        session.locked = True
        return session, "newer"
    if not found and "damaged" in (first.status, last.status):
        session.checksum = -1
        return session, "damaged"
    return session, None
