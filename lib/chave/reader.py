"""Reads the fields of a save record in turn. Anything out of place raises ValueError."""

from chave import dates

NAME_LENGTH = 44


def require(holds: object) -> None:
    if not holds:
        raise ValueError("impossible save")


class Reader:
    def __init__(self, data: bytes, position: int = 0) -> None:
        self.data = data
        self.position = position

    def take(self, size: int) -> bytes:
        self.position += size
        require(self.position <= len(self.data))
        return self.data[self.position - size : self.position]

    def number(self, highest: int, size: int = 1) -> int:
        number = int.from_bytes(self.take(size), "little")
        require(number <= highest)
        return number

    def counts(self, length: int) -> list[int]:
        return [self.number(0xFFFF, 2) for _ in range(length)]

    def text(self) -> str:
        letters = self.take(self.number(NAME_LENGTH))
        require(not letters or min(letters) >= ord(" "))
        return "".join(map(chr, letters))

    def date(self) -> int:
        date = self.number(0xFFFF, 2)
        require(not date or dates.is_real(date))
        return date
