"""Reads the fields of a save record in turn. Anything out of place raises ValueError."""

from chave import dates

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Read = Callable[[int, int], bytes]  # Takes a start and a size.

NAME_LENGTH = 44


def require(holds: object) -> None:
    if not holds:
        raise ValueError("impossible save")


class Reader:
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
        return [self.number(0xFFFF, 2) for _ in range(length)]

    def text(self, length: int = NAME_LENGTH) -> str:
        letters = self.take(self.number(length))
        require(not letters or min(letters) >= ord(" "))
        return "".join(map(chr, letters))

    def date(self) -> int:
        date = self.number(0xFFFF, 2)
        require(not date or dates.is_real(date))
        return date
