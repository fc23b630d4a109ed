from collections import Counter
from itertools import product

import pytest

from rules.variants import VARIANTS, custom
from support import oracle
from support.oracle import code
from support.sweeps import sweep

CODES = list(product(range(1, 7), repeat=4))
# Any secret is one of the first kind with its colours renamed, and those use every colour.
SECRETS = {
    "each pattern": [*product((1, 2, 3), repeat=4), *product((4, 5, 6), repeat=4), (6, 1, 4, 2)],
    "all": CODES,
}

# From Knuth (1977), Kooi (2005), the rules of Jogo das Cores, and bug reports of other programs.
KNOWN = [
    ("paired", "1234", "1122", (1, 1)),
    ("paired", "1234", "1111", (1, 0)),
    ("paired", "12", "11", (1, 0)),
    ("anywhere", "12", "11", (1, 1)),
    ("paired", "2532", "3523", (1, 2)),
    ("paired", "3632", "1122", (1, 0)),
    ("paired", "3632", "1344", (0, 1)),
    ("paired", "3632", "3526", (1, 2)),
    ("paired", "3632", "1462", (1, 1)),
    ("paired", "3632", "3632", (4, 0)),
    ("paired", "1122", "2212", (1, 2)),
    ("anywhere", "3123", "1114", (1, 2)),
    ("anywhere", "3123", "1332", (0, 4)),
    ("anywhere", "3123", "3121", (3, 1)),
    ("anywhere", "3123", "3123", (4, 0)),
    ("anywhere", "2531", "2311", (2, 2)),
    ("anywhere", "2531", "5321", (1, 3)),
    ("anywhere", "2531", "2531", (4, 0)),
]


@pytest.mark.parametrize(("whites", "secret", "guess", "marks"), KNOWN)
def test_known_answers(whites, secret, guess, marks):
    assert custom(len(secret), 6, 10, whites=whites).score(code(secret), code(guess)) == marks


def test_published_partition_of_the_opening_1122():
    answers = Counter(VARIANTS["classic"].score(secret, (1, 1, 2, 2)) for secret in CODES)
    assert answers == {
        (0, 0): 256,
        (0, 1): 256,
        (0, 2): 96,
        (0, 3): 16,
        (0, 4): 1,
        (1, 0): 256,
        (1, 1): 208,
        (1, 2): 36,
        (2, 0): 114,
        (2, 1): 32,
        (2, 2): 4,
        (3, 0): 20,
        (4, 0): 1,
    }


@pytest.mark.parametrize("level", ["classic", "cores-1"])
@pytest.mark.parametrize("secrets", sweep(SECRETS, always=["each pattern"]))
def test_every_guess_agrees_with_the_oracle(level, secrets):
    variant = VARIANTS[level]
    naive = getattr(oracle, variant.whites)
    for secret in SECRETS[secrets]:
        marked = [variant.score(secret, guess) for guess in CODES]
        assert marked == [naive(secret, guess) for guess in CODES], secret


@pytest.mark.parametrize("kind", [tuple, list, bytes, bytearray])
@pytest.mark.parametrize(("whites", "marks"), [("paired", (1, 0)), ("anywhere", (1, 1))])
def test_any_sequence_is_a_code_and_holes_earn_nothing(kind, whites, marks):
    variant = custom(4, 6, 10, whites=whites, holes=True)
    assert variant.score(kind(code("1234")), kind(code("1..1"))) == marks


def test_anywhere_is_not_symmetric():
    score = VARIANTS["cores-1"].score
    assert score(code("1234"), code("1111")) == (1, 3)
    assert score(code("1111"), code("1234")) == (1, 0)


def test_a_code_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="4 pegs"):
        VARIANTS["classic"].score(code("1234"), code("123"))
