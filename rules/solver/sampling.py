"""Keeps an even spread of the secrets that fit, while they are being counted."""

from rules.solver.arrangements import BITS, CHOICES, UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.solver import Job, Pegs


class Sample:
    """Holds every `step`-th secret, and all of them if there are no more than `size`.

    Most are dropped again as the count grows, so each is only jotted down, in a small integer
    that takes no heap: the number of its arrangement, then a decimal digit for each peg of its
    mix. `unpack` makes a code of that.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.codes: list[int] = []
        self.step = 1
        self.total = 0

    def wants(self, total: int) -> bool:
        """The count has reached `total`. Makes room, and says if a new secret is due."""
        self.total = total
        while total > self.size * self.step:
            self.step *= 2
            self.codes = self.codes[::2]  # A list: the one thing that the board can step through.
        return len(self.codes) * self.step < total

    def take(
        self,
        shape: "Pegs",
        mix: "Pegs",
        data: bytes,
        unseen: list[int],
        found: int,
        ways: int,
        progress: int,
    ) -> "Job[None]":
        """Takes its share of the `found` secrets of one mix, whose arrangements are in `data`."""
        for number in range(len(self.codes) * self.step, self.total, self.step):
            # Scattered by a prime that can't divide `found`: even steps would pick lookalikes.
            number = number % found * 1009 % found
            code = _nth(data, number // ways)
            free = unseen[:]
            for group in range(len(mix) - 1, -1, -1):
                colour = mix[group]
                if colour == UNSEEN:
                    colour = free.pop(number % len(free))
                    number //= len(free) + 1
                for _ in range(shape[group]):
                    code = code * 10 + colour - 1
            self.codes.append(code)
            if not len(self.codes) & 7:
                yield progress


def _nth(data: bytes, index: int) -> int:
    """The place of the set bit numbered `index`."""
    start = 0
    for number in data:
        if index < BITS[number]:
            break
        index -= BITS[number]
        start += 8
    for _ in range(index):
        number &= number - 1
    return start + BITS[(number & -number) - 1]


def unpack(number: int, pegs: int) -> list[int]:
    """Retraces the steps of `arrange` for one arrangement."""
    index = number // 10**pegs
    code: list[int] = []
    copies = 0
    ways = 1
    for slots in range(1, pegs + 1):
        colour = number % 10
        number //= 10
        copies += 1
        ways = ways * slots // copies
        if slots == pegs or number % 10 != colour:
            taken = CHOICES[copies][index % ways]
            for slot in range(slots):
                if taken >> slot & 1:
                    code.insert(slot, colour + 1)
            index //= ways
            copies = 0
            ways = 1
    return code
