"""The fields of a save record, both ways. docs/saves.md gives the whole format."""

import struct

from chave import dates

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Read = Callable[[int, int], bytes]  # Takes a start and a size.

MAGIC = b"CHAV"
VERSION = 1
HEADER = "<4sHIH"  # Magic, version, sequence, length of the body. The CRC follows.
BODY = 16
NAME_LENGTH = 44


def pack_text(text: str) -> bytes:
    """Latin-1, which has the accents at a byte each. The board can only encode as UTF-8."""
    return bytes([len(text)] + [ord(letter) for letter in text])


def pack_counts(counts: list[int]) -> bytes:
    return struct.pack("<" + "H" * len(counts), *counts)


def require(holds: object) -> None:
    if not holds:
        raise ValueError("impossible save")


class Reader:
    """Takes the fields in turn. Anything out of place raises ValueError."""

    def __init__(self, read: "Read", position: int, end: int) -> None:
        self.read, self.position, self.end = read, position, end
        self.data = b""  # Fetched, and not yet taken.

    def take(self, size: int) -> bytes:
        require(self.position + size <= self.end)
        if size > len(self.data):
            self.data = self.read(self.position, max(size, 64))
        taken, self.data = self.data[:size], self.data[size:]
        require(len(taken) == size)
        self.position += size
        return taken

    def number(self, highest: int, size: int = 1) -> int:
        number = int.from_bytes(self.take(size), "little")
        require(number <= highest)
        return number

    def counts(self, length: int) -> list[int]:
        return list(struct.unpack("<" + "H" * length, self.take(2 * length)))

    def text(self, length: int = NAME_LENGTH) -> str:
        return "".join(map(chr, self.take(self.number(length))))

    def date(self) -> int:
        date = self.number(0xFFFF, 2)
        require(not date or dates.is_real(date))
        return date
