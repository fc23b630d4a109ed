"""A record: a header that is the same in every version, and then a body."""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.store import DriveFile, Nvm

MAGIC = b"CHAV"
HEADER_SIZE = 16
_FIELDS, _FIELDS_SIZE = "<4sHIH", 12  # Magic, version, sequence and the body's length.
_BLOCK = 512


def seal(buffer: memoryview, version: int, sequence: int, length: int) -> int:
    """Puts a header before the body that is in the buffer. Gives the record's size."""
    fields = struct.pack(_FIELDS, MAGIC, version, sequence, length)
    crc = crc32(buffer[HEADER_SIZE : HEADER_SIZE + length], crc32(fields))
    buffer[:HEADER_SIZE] = fields + struct.pack("<I", crc)
    return HEADER_SIZE + length


def crc_of(record: memoryview | bytes) -> bytes:
    return bytes(record[_FIELDS_SIZE:HEADER_SIZE])


def in_blocks(size: int) -> int:
    """Rounds up to what the drive writes at a time."""
    return (size + _BLOCK - 1) // _BLOCK * _BLOCK


def is_blank(data: bytes) -> bool:
    return data == b"\xff" * len(data)


class Copy:
    """A place that may hold a record."""

    def __init__(self, memory: "DriveFile | Nvm", start: int, longest: int) -> None:
        self.memory, self.start = memory, start
        self.header = memory.read(start, HEADER_SIZE)
        self.version = self.sequence = self.size = 0
        if len(self.header) == HEADER_SIZE and self.header.startswith(MAGIC):
            _, self.version, self.sequence, length = struct.unpack_from(_FIELDS, self.header)
            self.size = HEADER_SIZE + length if HEADER_SIZE + length <= longest else 0

    def read(self) -> bytes:
        return self.memory.read(self.start, self.size)

    def is_whole(self) -> bool:
        if not self.size:
            return False
        record = memoryview(self.read())
        crc = crc32(record[HEADER_SIZE:], crc32(record[:_FIELDS_SIZE]))
        return len(record) == self.size and struct.pack("<I", crc) == crc_of(self.header)
