"""The kinds of field that a save is made of, each written and read.

A layout is the fixed part of a record, in the letters of the `struct` module.
"""

import struct

from chave.state import dates
from chave.state.scores import from_latin_1


def require(condition: object) -> None:
    if not condition:
        raise ValueError("impossible save")


class Writer:
    def __init__(self, buffer: memoryview) -> None:
        self._buffer, self.position = buffer, 0

    def numbers(self, layout: str, *numbers: int) -> None:
        self.put(struct.pack(layout, *numbers))

    def put(self, data: bytes) -> None:
        # Assigning to the first slice would have the firmware copy all the rest of the buffer too.
        self._buffer[self.position : self.position + len(data)][:] = data
        self.position += len(data)

    def counts(self, counts: list[int]) -> None:
        self.numbers("<" + "H" * len(counts), *counts)

    def letters(self, letters: bytes) -> None:
        self.put(bytes((len(letters),)) + letters)

    def text(self, text: str) -> None:
        """Latin-1 has the accents at a byte each, but the board can only encode as UTF-8."""
        self.letters(bytes(map(ord, text)))


class Reader:
    """Takes the fields in turn. Anything out of place raises ValueError."""

    def __init__(self, buffer: memoryview) -> None:
        self._buffer, self.position = buffer, 0

    def numbers(self, layout: str) -> tuple[int, ...]:
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def skip(self, size: int) -> None:
        self.position += size
        require(self.position <= len(self._buffer))

    def take(self, size: int) -> bytes:
        self.skip(size)
        return self.since(self.position - size)

    def since(self, start: int) -> bytes:
        return bytes(self._buffer[start : self.position])

    def counts(self, length: int) -> list[int]:
        return list(self.numbers("<" + "H" * length))

    def letters(self, longest: int) -> bytes:
        return self.take(self.byte(longest))

    def text(self, longest: int) -> str:
        return from_latin_1(self.letters(longest))

    def byte(self, highest: int) -> int:
        self.skip(1)
        number = self._buffer[self.position - 1]
        require(number <= highest)
        return number

    def date(self) -> int:
        """0 stands for no date."""
        date = self.byte(255) | self.byte(255) << 8
        require(not date or dates.is_real(date))
        return date
