"""A flash memory that remembers its writes, so that the power can fail at any past cycle."""

from random import Random
from typing import NamedTuple

_ZEROING = 0.2  # An erase first programs every cell, and then lifts them all together.


class Operation(NamedTuple):
    """The erasing of a sector, or the programming of a page. `start` and `end` are cycles."""

    erases: bool
    address: int
    start: int
    end: int
    before: bytes
    after: bytes

    def torn(self, cycle: int, noise: Random) -> bytes:
        """What is left if the power fails at this cycle. Each bit has its own speed."""
        done, before = (cycle - self.start) / (self.end - self.start), self.before
        if self.erases and done < _ZEROING:
            zeroed = int(len(before) * done / _ZEROING)
            return bytes(zeroed) + before[zeroed:]
        if self.erases:
            done, before = (done - _ZEROING) / (1 - _ZEROING), bytes(len(before))
        arrived = _random_bits(8 * len(before), done, noise)
        mixed = int.from_bytes(self.after) & arrived | int.from_bytes(before) & ~arrived
        return mixed.to_bytes(len(before))


class Flash:
    def __init__(self, size: int, sector: int) -> None:
        self.memory, self.sector = bytearray(b"\xff" * size), sector
        self.history: list[Operation] = []  # Since the last power-on.

    def load(self, image: bytes) -> None:
        self.memory[:] = image.ljust(len(self.memory), b"\xff")
        self.history = []

    def erase(self, address: int, start: int, cycles: int) -> None:
        address -= address % self.sector
        self._change(True, address, start, cycles, b"\xff" * self.sector)

    def program(self, address: int, data: bytes, start: int, cycles: int) -> None:
        """It can only clear bits."""
        before = self.memory[address : address + len(data)]
        after = (int.from_bytes(before) & int.from_bytes(data)).to_bytes(len(data))
        self._change(False, address, start, cycles, after)

    def at(self, cycle: int, noise: Random) -> bytes:
        """The contents, had the power failed at that cycle."""
        memory = self.memory.copy()
        for step in reversed(self.history):
            if step.end > cycle:
                left = step.torn(cycle, noise) if step.start < cycle else step.before
                memory[step.address : step.address + len(left)] = left
        return bytes(memory)

    def _change(self, erases: bool, address: int, start: int, cycles: int, after: bytes) -> None:
        place = slice(address, address + len(after))
        before = bytes(self.memory[place])
        self.history.append(Operation(erases, address, start, start + cycles, before, after))
        self.memory[place] = after


def _random_bits(count: int, chance: float, noise: Random) -> int:
    """Each bit is set with that chance, which is taken to 16 binary places."""
    bits, digits = 0, int(chance * 0x10000)
    for place in range(16):
        fresh = noise.getrandbits(count)
        bits = bits | fresh if digits >> place & 1 else bits & fresh
    return bits
