"""A seeded generator that rolls the same on every machine. Puzzle numbers depend on its output.

The state is two 15-bit halves, so that no product leaves the board's 31-bit small integers.
"""

SEEDS = 1 << 29
_HALF = 0x7FFF
_KEYS = (0x243F, 0x6A88, 0x05A3, 0x08D3, 0x1319, 0x0A2E, 0x0370, 0x7344)


class Dice:
    def __init__(self, seed: int) -> None:
        self.high = seed >> 15 & _HALF
        self.low = seed & _HALF

    def randrange(self, stop: int) -> int:
        """Gives a number from 0 to stop - 1, for any stop up to SEEDS."""
        if not 0 < stop <= SEEDS:
            raise ValueError("stop is out of range")
        highest = SEEDS - SEEDS % stop
        while (roll := self.roll()) >= highest:
            pass
        return roll % stop

    def roll(self) -> int:
        # After eight Feistel rounds, one changed bit of the seed changes half the bits of a roll.
        high, low = self.high, self.low
        for key in _KEYS:
            mix = (low ^ key) * 23917
            high, low = low, (high + (mix ^ mix >> 14)) & _HALF
        self.high, self.low = high, low
        return high << 14 | low >> 1
