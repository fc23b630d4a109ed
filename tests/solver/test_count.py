from itertools import product
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import solver
from rules.solver import counting
from rules.solver.sampling import Sample, unpack
from rules.variants import VARIANTS, custom
from support import oracle
from support.oracle import code


@st.composite
def positions(draw):
    """A variant small enough for brute force, any history, and the secrets that fit it."""
    pegs = draw(st.integers(2, 6))
    colours = draw(st.integers(2, {2: 10, 3: 10, 4: 8, 5: 5, 6: 4}[pegs]))
    cap = draw(st.integers(-(-pegs // colours), pegs))
    variant = custom(pegs, colours, 12, cap, draw(st.sampled_from(["paired", "anywhere"])), True)
    mark = getattr(oracle, variant.whites)
    left = oracle.secrets(variant)
    secret = draw(st.sampled_from(left))
    # Early rows of one colour and holes leave the late rows something to decide.
    early = list(product((1, 0), repeat=pegs))[: draw(st.sampled_from([0, 0, 1, 6, 8]))]
    guess = st.tuples(*[st.integers(0, draw(st.integers(1, colours)))] * pegs)
    guesses = early + draw(st.lists(guess, max_size=4))
    history = [(each, mark(secret, each)) for each in guesses]
    if history and draw(st.integers(0, 4)) == 4:
        history[-1] = guesses[-1], draw(st.tuples(st.integers(0, pegs), st.integers(0, pegs)))
    for each, marks in history:
        left = [other for other in left if mark(other, each) == marks]
    return variant, history, left


def count(variant, history):
    return solver.finish(solver.count(variant, history))


@settings(max_examples=300)
@given(positions())
def test_the_count_equals_brute_force(position):
    variant, history, left = position
    assert count(variant, history) == len(left)


@settings(max_examples=150)
@given(positions())
def test_the_sample_holds_different_secrets_that_fit_and_all_of_them_if_it_can(position):
    variant, history, left = position
    sample = Sample(40)
    solver.finish(counting.count(variant, history, sample))
    codes = [tuple(unpack(packed, variant.pegs)) for packed in sample.secrets]
    assert len(set(codes)) == len(codes)
    assert set(codes) <= set(left)
    assert len(codes) == len(left) if len(left) <= 40 else 20 < len(codes) <= 40


@pytest.mark.parametrize(
    ("level", "secret", "guesses", "left"),
    [
        ("cores-1", "3123", "1114 1332 2155 2616 3121 3123", [240, 18, 6, 2, 1, 1]),
        ("classic", "3632", "1122 1344 3526 1462", [256, 44, 7, 1]),
    ],
)
def test_published_games_leave_the_published_counts(level, secret, guesses, left):
    variant = VARIANTS[level]
    history = [(code(text), variant.score(code(secret), code(text))) for text in guesses.split()]
    assert [count(variant, history[: row + 1]) for row in range(len(history))] == left


@pytest.mark.parametrize(
    ("level", "secrets"),
    [("codebreaker-hard", 52_920), ("codebreaker-extreme", 987_300), ("cores-3", 8**6)],
)
@pytest.mark.parametrize("earlier", ["", "1.2343"])
def test_the_answers_to_a_guess_share_out_the_secrets_of_a_big_level(level, secrets, earlier):
    variant = VARIANTS[level]
    pegs = variant.pegs
    history = [(code(earlier)[:pegs], (1, 1))] if earlier else []
    parts = [
        count(variant, [*history, (code("556172")[:pegs], (black, white))])
        for black in range(pegs + 1)
        for white in range(pegs + 1 - black)
    ]
    assert count(variant, []) == secrets
    assert sum(parts) == count(variant, history)


@pytest.mark.parametrize("black", range(7))
def test_a_guess_of_one_colour_leaves_the_other_slots_free(black):
    history = [((3,) * 6, (black, 0))]
    assert count(custom(6, 10, 12), history) == comb(6, black) * 9 ** (6 - black)


@pytest.mark.parametrize("marks", [(3, 1), (5, 0), (2, 3), (-1, 2), (2, -1), (0, 99)])
def test_impossible_marks_leave_nothing(marks):
    assert count(VARIANTS["classic"], [((1, 2, 3, 4), marks)]) == 0


@pytest.mark.parametrize("kind", [tuple, list, bytes, bytearray])
def test_a_history_may_be_made_of_any_sequences(kind):
    assert count(VARIANTS["classic"], [[kind((1, 1, 2, 2)), kind((1, 0))]]) == 256


def test_a_row_sent_during_a_count_does_not_disturb_it():
    history = [((1, 1, 2, 2), (1, 0))]
    job = solver.count(VARIANTS["classic"], history)
    next(job)
    history.append(((1, 3, 4, 4), (0, 1)))
    assert solver.finish(job) == 256


def test_a_sample_of_many_mixes_skips_some_and_still_spreads_evenly():
    variant, secret = VARIANTS["codebreaker-extreme"], code("227594")
    history = [(code(row), variant.score(secret, code(row))) for row in ("112233", "445566")]
    sample = Sample(64)
    visited = solver.finish(counting.count(variant, history, sample))
    left = count(variant, history)
    assert visited < 0.9 * left < sample.counted < 1.1 * left
    codes = [tuple(unpack(packed, variant.pegs)) for packed in sample.secrets]
    assert 32 < len(set(codes)) == len(codes) <= 64
    assert all(variant.could_be(each, history) for each in codes)
    assert all(sum(colour in each for each in codes) > len(codes) / 5 for colour in range(1, 11))
