"""The board's dice."""

from collections import Counter

import pytest


# Each limit is the chi-squared value that a fair die passes 999 times in 1,000.
@pytest.mark.parametrize(("sides", "limit"), [(2, 10.8), (6, 20.5), (10, 27.9), (64, 103.4)])
def test_each_side_comes_up_as_often(switch_on, sides, limit):
    roll, each = switch_on().app.device.randrange, 200
    counts = Counter(roll(sides) for _ in range(sides * each))
    assert sorted(counts) == list(range(sides))
    assert sum((count - each) ** 2 / each for count in counts.values()) < limit


def test_a_range_that_does_not_divide_the_noise_is_even_too(switch_on):
    roll, stop = switch_on().app.device.randrange, 3 << 27
    low = sum(roll(stop) < stop // 3 for _ in range(3000))
    assert 900 < low < 1100  # Taking the remainder of any roll would give 1,500.
