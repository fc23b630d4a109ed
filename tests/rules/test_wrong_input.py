"""Wrong input gets a ValueError or False, and never an answer."""

import subprocess

import pytest

from chave_desktop.source import ROOT
from rules import deduction, solver
from rules.challenge import Challenge
from rules.duel import Duel
from rules.game import Game, IllegalMove
from rules.variants import DUEL, VARIANTS, custom

CLASSIC = VARIANTS["classic"]
GOOD = (1, 2, 3, 4)
NO_CODES = ["1234", (), (1, 2, 3), (1, 2, 3, 4, 5), (1, 2, 3, -1), (1, 2, 3, 1.5), (1, 2, 3, None)]
NO_CODES += [(1.0, 2, 3, 4), (True, 2, 3, 4), 1234, None, {1, 2, 3, 4}, dict.fromkeys(GOOD)]
NO_GUESSES = [*NO_CODES, (1, 2, 3, 7), (9, 9, 9, 9), (1, 2, 3, 11), b"1234"]
NO_SECRETS = [*NO_GUESSES, (0, 0, 0, 0), (1, 2, 3, 0)]
NO_MARKS = [(), (1,), (1, 0, 0), "10", "BW", ("1", "0"), (0.5, 0.5), (None, 0), 1, None]
NO_MARKS += [(1.0, 0), (1, False), {2, 1}]
NO_HISTORIES = [
    *([(guess, (1, 0))] for guess in NO_GUESSES),
    *([(GOOD, marks)] for marks in NO_MARKS),
    [(GOOD, 1, 0)],
    (GOOD, (1, 0)),
    [None],
    None,
    [(GOOD, (0, 0)), (GOOD, (1.0, 0))],  # The first row alone would settle could_be.
]
READERS = {
    "count": lambda history: solver.count(CLASSIC, history),
    "hint": lambda history: solver.hint(CLASSIC, history),
    "think": solver.Breaker(CLASSIC, "master", lambda stop: 0).think,
    "facts": lambda history: deduction.facts(CLASSIC, history),
    "reason": lambda history: deduction.reason(CLASSIC, history, deduction.blank(CLASSIC)),
    "grade": lambda history: deduction.grade(CLASSIC, history),
    "could_be": lambda history: CLASSIC.could_be(GOOD, history),
    "contradicted_row": lambda history: CLASSIC.contradicted_row(GOOD, history),
}


@pytest.mark.parametrize("secret", NO_SECRETS, ids=repr)
def test_what_is_no_secret_is_not_marked_and_could_not_be_the_secret(secret):
    with pytest.raises(ValueError, match="has 4 pegs"):
        CLASSIC.score(secret, secret)
    with pytest.raises(ValueError, match="has 4 pegs"):
        CLASSIC.score(secret, GOOD)
    with pytest.raises(ValueError, match="a secret has 4 pegs, from 1 to 6"):
        CLASSIC.contradicted_row(secret, [])
    assert CLASSIC.could_be(secret, []) is False
    with pytest.raises(IllegalMove, match="length|colour|hole"):
        Game(CLASSIC, secret)


@pytest.mark.parametrize("guess", NO_GUESSES, ids=repr)
def test_what_is_no_guess_is_not_marked(guess):
    with pytest.raises(ValueError, match="has 4 pegs"):
        CLASSIC.score(GOOD, guess)
    reasons = set()
    for move in (
        Game(CLASSIC, GOOD).submit,
        Duel(CLASSIC, GOOD, GOOD).submit,
        lambda guess: Challenge(CLASSIC).mark(guess, (1, 0)),
    ):
        with pytest.raises(IllegalMove) as refusal:
            move(guess)
        reasons.add(refusal.value.reason)
    assert reasons in ({"length"}, {"colour"})


@pytest.mark.parametrize("reader", READERS)
def test_a_malformed_history_is_refused_before_any_work(reader):
    for history in NO_HISTORIES:
        with pytest.raises(
            ValueError, match="^(a guess has|marks are|a row is|a history is) .*, unlike "
        ):
            READERS[reader](history)


@pytest.mark.parametrize("marks", [*NO_MARKS, (-1, 2), (3, 2)], ids=repr)
def test_a_challenge_takes_only_marks(marks):
    challenge = Challenge(CLASSIC)
    with pytest.raises(IllegalMove, match="marks"):
        challenge.mark(GOOD, marks)
    assert challenge.history == []


def test_a_challenge_keeps_its_own_copy_of_the_marks():
    challenge, marks = Challenge(CLASSIC), [1, 0]
    challenge.mark(GOOD, marks)
    marks[0] = 2
    assert challenge.history == [(GOOD, (1, 0))]


@pytest.mark.parametrize("outcome", ["won", "lost", "abandoned"])
def test_nothing_changes_a_challenge_that_has_ended(outcome):
    challenge = Challenge(CLASSIC)
    challenge.mark((1, 1, 1, 1), (1, 0))
    moves = {
        "won": lambda: challenge.mark(GOOD, (4, 0)),
        "lost": challenge.concede,
        "abandoned": challenge.abandon,
        "corrected": lambda: challenge.correct(0, (1, 1, 1, 1)),
    }
    moves[outcome]()
    for move in moves.values():
        with pytest.raises(IllegalMove, match="over"):
            move()
    assert (challenge.outcome, challenge.history[0][1]) == (outcome, (1, 0))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Challenge(CLASSIC).correct(0, GOOD), "no row 0"),
        (lambda: Challenge(CLASSIC).correct(None, GOOD), "no row None"),
        (lambda: Duel(DUEL, (1,) * 5, (2,) * 5).abandon(2), "WHITE or BLACK"),
        (lambda: Duel(DUEL, (1,) * 5, (2,) * 5).abandon("white"), "WHITE or BLACK"),
        (lambda: CLASSIC.draw_secret(lambda stop: stop), "randrange"),
        (lambda: CLASSIC.draw_secret(lambda stop: -1), "randrange"),
        (lambda: CLASSIC.draw_secret(lambda stop: 0.5), "randrange"),
        (lambda: custom(4, 6, 10, holes="no"), "True or False"),
    ],
)
def test_another_wrong_argument_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_micropython_refuses_the_same(micropython):
    program = f"""
from rules import deduction, solver
from rules.variants import VARIANTS
classic = VARIANTS["classic"]
assert not any(classic.could_be(code, []) for code in {NO_SECRETS})
for history in {NO_HISTORIES}:
    try:
        solver.count(classic, history)
    except ValueError as error:
        print(error)
"""
    said = subprocess.check_output([micropython, "-c", program], env={"MICROPYPATH": str(ROOT)})
    assert said.count(b", unlike ") == len(NO_HISTORIES)
