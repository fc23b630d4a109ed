from collections import Counter

import pytest

from rules.dice import Dice
from rules.variants import VARIANTS, custom
from support.oracle import code, secrets


@pytest.mark.parametrize("level", VARIANTS)
def test_a_level_is_within_the_sizes_that_the_solver_takes(level):
    v = VARIANTS[level]
    rules = v.pegs, v.colours, v.rows, v.max_repeats, v.whites, v.holes
    assert vars(custom(*rules)) | {"id": level, "palette": v.palette} == vars(v)


@pytest.mark.parametrize(
    "variant",
    [VARIANTS["classic"], VARIANTS["codebreaker-easy"], custom(6, 3, 1, 2), custom(5, 5, 1, 3)],
)
def test_each_roll_of_the_dice_gives_another_secret_and_all_are_reached(variant):
    allowed = secrets(variant)
    asked = set()

    def loaded(number):
        return lambda stop: asked.add(stop) or number

    assert sorted(variant.draw_secret(loaded(n)) for n in range(len(allowed))) == allowed
    assert asked == {len(allowed)}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((1, 6, 10), "pegs"),
        ((7, 6, 10), "pegs"),
        ((4.0, 6, 10), "pegs"),
        ((4, 1, 10), "colours"),
        ((4, 11, 10), "colours"),
        ((4, 6, 0), "rows"),
        ((4, 6, 13), "rows"),
        ((4, 6, 10, 0), "max_repeats"),
        ((4, 6, 10, None, "both"), "whites"),
        ((5, 2, 10, 2), "can't fill"),
    ],
)
def test_impossible_custom_games(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        custom(*arguments)


@pytest.mark.parametrize(
    ("level", "number", "secret"),
    [
        ("classic", 1, "4423"),
        ("classic", 2, "3312"),
        ("classic", 99999, "4364"),
        ("cores-1", 1, "5345"),
        ("cores-3", 2026, "856148"),
        ("codebreaker-easy", 7, "3125"),
        ("codebreaker-hard", 31415, "41684"),
        ("codebreaker-extreme", 12345, "862326"),
    ],
)
def test_puzzle_numbers_never_change(level, number, secret):
    assert VARIANTS[level].puzzle(number) == code(secret)


@pytest.mark.parametrize("number", [0, -1, 100000, "7", 7.0, True])
def test_puzzle_numbers_run_from_1_to_99999(number):
    with pytest.raises(ValueError, match="puzzle number"):
        VARIANTS["classic"].puzzle(number)


@pytest.mark.parametrize("gap", [1, 2, 10, 256])
def test_neighbouring_puzzles_are_unrelated(gap):
    puzzles = [VARIANTS["classic"].puzzle(number) for number in range(1, 1801 + gap)]
    for slot in range(4):
        pairs = Counter((puzzles[n][slot], puzzles[n + gap][slot]) for n in range(1800))
        chi_square = sum((seen - 50) ** 2 / 50 for seen in pairs.values())
        assert len(pairs) == 36
        assert chi_square < 75  # Chance exceeds this once in 10,000 (35 degrees of freedom).


@pytest.mark.parametrize("stop", [0, -3, 1 << 30])
def test_the_dice_refuse_a_range_that_they_cannot_roll(stop):
    with pytest.raises(ValueError, match="range"):
        Dice(1).randrange(stop)
