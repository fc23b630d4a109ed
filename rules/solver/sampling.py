"""Keeps an even spread of the secrets that fit, while they are being counted."""

from rules.solver.arrangements import BITS, UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code
    from rules.solver import Job, Pegs


class Sample:
    """Holds every `step`-th secret, and all of them if there are no more than `size`.

    A code is kept as one small integer, four bits a peg, which takes no heap of its own.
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
            self.codes = self.codes[::2]
        return len(self.codes) * self.step < total

    def take(
        self,
        mix: "Pegs",
        masks: list[list[int]],
        data: bytes,
        unseen: list[int],
        found: int,
        ways: int,
        progress: int,
    ) -> "Job[None]":
        """Takes its share of the `found` secrets of one mix, whose arrangements are in `data`."""
        for number in range(len(self.codes) * self.step, self.total, self.step):
            # Scattered by a prime that can't divide `found`: even steps would pick lookalikes.
            index, number = divmod(number % found * 1009 % found, ways)
            self.codes.append(_code(mix, masks, _nth(data, index), unseen[:], number))
            if not len(self.codes) & 3:
                yield progress


def unpack(number: int, pegs: int) -> list[int]:
    code = [0] * pegs
    for slot in range(pegs):
        code[slot] = number >> 4 * slot & 15
    return code


def _nth(data: bytes, index: int) -> int:
    """The set that holds only the arrangement numbered `index` among those in `data`."""
    start = 0
    for number in data:
        if index < BITS[number]:
            break
        index -= BITS[number]
        start += 8
    for _ in range(index):
        number &= number - 1
    return (number & -number) << start


def _code(mix: "Code", masks: list[list[int]], mask: int, unseen: list[int], number: int) -> int:
    """The code with that arrangement, and with the choice of unseen colours numbered `number`."""
    code = 0
    free = list(range(len(masks[0])))
    for group, colour in enumerate(mix):
        if colour == UNSEEN:
            number, index = divmod(number, len(unseen))
            colour = unseen.pop(index)
        for slot in free[:]:
            if masks[group][slot] & mask:
                code |= colour << 4 * slot
                free.remove(slot)
    return code
