"""Wherever `rules` takes a number, any true integer will do, and nothing else."""

from decimal import Decimal
from enum import IntEnum
from fractions import Fraction

import numpy as np
import pytest

from rules import deduction, riddles, solver
from rules.challenge import Challenge
from rules.duel import Duel
from rules.game import Game, check_secret
from rules.variants import VARIANTS, custom

CLASSIC = VARIANTS["classic"]
BLANK = deduction.blank(CLASSIC)
SECRET = (1, 2, 3, 4)


class Index:
    """It has nothing of a number but the method that Python's integers are known by."""

    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


def member(number):
    return IntEnum("Number", {"IT": number}).IT


def rows(kind):
    return [((kind(1), 1, 2, 2), (1, 1)), ((3, 4, 5, 6), (0, 2))]


def marked(kind):
    return [((1, 1, 2, 2), (kind(1), 1)), ((3, 4, 5, 6), (0, 2))]


def game(secret, guess):
    game = Game(CLASSIC, secret)
    return game.submit(guess), game.secret, game.history, game.outcome


def duel(secret, guess):
    duel = Duel(CLASSIC, secret, SECRET)
    duel.submit(guess)
    return duel.waiting, duel.submit(SECRET), duel.games[1].secret, duel.outcome


def abandoned(player):
    duel = Duel(CLASSIC, SECRET, SECRET)
    duel.abandon(player)
    return duel.outcome


def challenge(guess, marks):
    challenge = Challenge(CLASSIC)
    challenge.mark(guess, marks)
    return challenge.history, challenge.secret


def corrected(row, secret):
    challenge = Challenge(CLASSIC)
    challenge.mark((1, 1, 1, 1), (1, 0))
    challenge.mark(SECRET, (0, 0))
    challenge.correct(row, secret)
    return challenge.history, challenge.secret


def think(randrange, history):
    return solver.finish(solver.Breaker(CLASSIC, "normal", randrange).think(history))


# Each is given a way to make a number, and hands one such number in.
CALLS = {
    "score's secret": lambda kind: CLASSIC.score((kind(1), 2, 3, 4), SECRET),
    "score's guess": lambda kind: CLASSIC.score(SECRET, (kind(1), 2, 3, 4)),
    "score's hole": lambda kind: CLASSIC.score(SECRET, (kind(0), 2, 3, 4)),
    "contradicted_row": lambda kind: CLASSIC.contradicted_row((kind(1), 2, 3, 4), rows(int)),
    "could_be's rows": lambda kind: CLASSIC.could_be(SECRET, rows(kind)),
    "could_be's marks": lambda kind: CLASSIC.could_be(SECRET, marked(kind)),
    "check_secret": lambda kind: check_secret(CLASSIC, (kind(1), 2, 3, 4)),
    "a game's secret": lambda kind: game((kind(1), 2, 3, 4), SECRET),
    "a game's guess": lambda kind: game(SECRET, (kind(1), 2, 3, 4)),
    "a duel's secret": lambda kind: duel((kind(1), 2, 3, 4), SECRET),
    "a duel's guess": lambda kind: duel(SECRET, (kind(1), 2, 3, 4)),
    "a duel's player": lambda kind: abandoned(kind(0)),
    "a challenge's guess": lambda kind: challenge((kind(1), 2, 3, 4), (4, 0)),
    "a challenge's marks": lambda kind: challenge(SECRET, (kind(1), 0)),
    "a challenge's row": lambda kind: corrected(kind(1), SECRET),
    "a challenge's secret": lambda kind: corrected(1, (kind(1), 2, 3, 4)),
    "count": lambda kind: solver.finish(solver.count(CLASSIC, rows(kind))),
    "hint": lambda kind: solver.finish(solver.hint(CLASSIC, marked(kind))),
    "think": lambda kind: think(lambda stop: 0, rows(kind)),
    "a breaker's luck": lambda kind: think(lambda stop: kind(1), []),
    "facts": lambda kind: vars(solver.finish(deduction.facts(CLASSIC, rows(kind)))),
    "reason": lambda kind: vars(solver.finish(deduction.reason(CLASSIC, marked(kind), BLANK))),
    "grade": lambda kind: solver.finish(deduction.grade(CLASSIC, rows(kind))),
    "a fact's colour": lambda kind: vars(deduction.learn(BLANK, [("at", kind(1), 1)])),
    "a fact's slot": lambda kind: vars(deduction.learn(BLANK, [("at", 1, kind(1))])),
    "places": lambda kind: BLANK.places(kind(1)),
    "copies": lambda kind: BLANK.copies(kind(1)),
    "pegs": lambda kind: vars(custom(kind(4), 6, 10)),
    "colours": lambda kind: vars(custom(4, kind(6), 10)),
    "rows": lambda kind: vars(custom(4, 6, kind(1))),
    "max_repeats": lambda kind: vars(custom(4, 6, 10, kind(1))),
    "max_repeats to spare": lambda kind: vars(custom(4, 6, 10, kind(9))),
    "draw_secret": lambda kind: CLASSIC.draw_secret(lambda stop: kind(1)),
    "puzzle": lambda kind: CLASSIC.puzzle(kind(99)),
    "riddle": lambda kind: riddles.riddle(CLASSIC, kind(99)),
    "a riddle's grade": lambda kind: riddles.grade(kind(99)),
}
INTEGERS = [np.uint8, np.int8, np.int64, np.array, member, Index]
OTHERS = [float, np.float32, Fraction, Decimal, complex, bool, np.bool_, str, lambda n: [n]]


@pytest.mark.parametrize("call", CALLS)
def test_any_integer_gives_the_same_plain_result(call):
    # The repr shows a number's type too, where == would hide it.
    expected = repr(CALLS[call](int))
    for kind in INTEGERS:
        assert repr(CALLS[call](kind)) == expected, kind


@pytest.mark.parametrize("call", CALLS)
def test_nothing_else_is_a_number(call):
    for kind in OTHERS:
        with pytest.raises(ValueError):
            CALLS[call](kind)


def test_only_integers_could_be_the_secret():
    for kind in INTEGERS + OTHERS:
        assert CLASSIC.could_be((kind(1), 2, 3, 4), rows(int)) is (kind in INTEGERS), kind


def test_arrays_are_codes_and_marks():
    secret, guess = np.array([[3, 6, 3, 2], [1, 1, 2, 2]], np.uint8)
    history = [(guess, np.array([1, 0], np.uint8))]
    assert repr(game(secret, guess)) == repr(game((3, 6, 3, 2), (1, 1, 2, 2)))
    assert CLASSIC.could_be(secret, history)
    assert solver.finish(solver.count(CLASSIC, history)) == 256
