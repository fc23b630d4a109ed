"""Keeps an even spread of the secrets that fit, while they are being counted."""

from rules.solver.arrangements import BITS, CHOICES, UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Job, Pegs

# Sifting a mix is the dear part. After each run of this many, a mix stands for one more.
_RUN = 32


class Sample:
    """Holds every `stride`-th secret, and all of them if there are no more than `capacity`.

    Most are dropped again as the count grows, so each is packed in a small integer that takes no
    heap: the number of its arrangement, then a decimal digit for each peg of its mix. `unpack`
    makes a code of that.
    """

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.secrets: list[int] = []
        self.stride = 1
        self.counted = self.mixes = 0  # Both allow for the mixes that were skipped.
        self.weight = 1
        self.to_skip = 0

    def skips(self) -> bool:
        """Says whether to pass over the next mix, since the last one stood for it."""
        self.to_skip -= 1
        return self.to_skip >= 0

    def wants(self, found: int) -> bool:
        """Makes room for a mix with this many secrets, and says if one of them is due."""
        # Up to the stride, no secret comes twice, and a complete sample skips nothing.
        self.weight = weight = min(self.stride, 1 + self.mixes // _RUN)
        self.to_skip = weight - 1
        self.mixes += weight
        self.counted += found * weight
        while self.counted > self.capacity * self.stride:
            self.stride *= 2
            self.secrets = self.secrets[::2]  # A list is all that the board can slice by steps.
        return len(self.secrets) * self.stride < self.counted

    def take(
        self,
        shape: "Pegs",
        mix: "Pegs",
        bitmap: bytes,
        unseen: list[int],
        found: int,
        namings: int,
        progress: int,
    ) -> "Job[None]":
        """Takes its share of the `found` secrets of one mix, whose arrangements are in `bitmap`."""
        before = self.counted - found * self.weight
        for due in range(len(self.secrets) * self.stride, self.counted, self.stride):
            # Even steps would pick lookalikes, so a prime that can't divide `found` scatters them.
            rank = (before + (due - before) // self.weight) % found * 1009 % found
            packed = _nth_bit(bitmap, rank // namings)
            free = unseen[:]
            for group in range(len(mix) - 1, -1, -1):
                colour = mix[group]
                if colour == UNSEEN:
                    colour = free.pop(rank % len(free))
                    rank //= len(free) + 1
                for _ in range(shape[group]):
                    packed = packed * 10 + colour - 1
            self.secrets.append(packed)
            if not len(self.secrets) & 7:
                yield progress


def _nth_bit(bitmap: bytes, n: int) -> int:
    """Gives the place of the set bit that has n others before it."""
    start, bits = 0, BITS  # A global is slow to look up on the board.
    for byte in bitmap:
        if byte:
            if n < bits[byte]:
                break
            n -= bits[byte]
        start += 8
    for _ in range(n):
        byte &= byte - 1
    return start + BITS[(byte & -byte) - 1]


def unpack(packed: int, pegs: int) -> list[int]:
    """Retraces the steps of `arrange` for one arrangement."""
    arrangement = packed // 10**pegs
    code: list[int] = []
    copies = 0
    choices = 1
    for slots in range(1, pegs + 1):
        digit = packed % 10
        packed //= 10
        copies += 1
        choices = choices * slots // copies
        if slots == pegs or packed % 10 != digit:
            taken = CHOICES[copies][arrangement % choices]
            for slot in range(slots):
                if taken >> slot & 1:
                    code.insert(slot, digit + 1)
            arrangement //= choices
            copies = 0
            choices = 1
    return code
