"""Checks deductions against every secret in turn. It shares no code with `rules.deduction`."""

import random
from functools import cache

import numpy as np

from rules import deduction, solver
from rules.variants import custom
from support import oracle


@cache
def _secrets(pegs, colours, max_repeats):
    codes = np.indices((colours,) * pegs, dtype=np.int8).reshape(pegs, -1).T + np.int8(1)
    copies = np.stack([(codes == colour).sum(1, dtype=np.int8) for colour in range(colours + 1)], 1)
    allowed = copies.max(1) <= max_repeats
    return codes[allowed], copies[allowed]


class Secrets:
    """Some secrets of a variant, with the copies of each colour in each."""

    def __init__(self, variant, arrays=None):
        self.variant = variant
        self.codes, self.copies = arrays or _secrets(
            variant.pegs, variant.colours, variant.max_repeats
        )

    def __len__(self):
        return len(self.codes)

    def where(self, kept):
        return Secrets(self.variant, (self.codes[kept], self.copies[kept]))

    def marks(self, guess):
        total = 0
        for colour in set(guess) - {0}:
            held, tried = self.copies[:, colour], guess.count(colour)
            total += (
                np.minimum(held, tried) if self.variant.whites == "paired" else (held > 0) * tried
            )
        return total

    def earn(self, row):
        guess, (black, white) = row
        blacks = sum(self.codes[:, slot] == peg for slot, peg in enumerate(guess))
        return (blacks == black) & (self.marks(guess) == black + white)

    def fitting(self, history):
        left = self
        for row in history:
            left = left.where(left.earn(row))
        return left

    def hold(self, fact):
        kind, colour, value = fact
        if kind in ("at", "not_at"):
            return (self.codes[:, value] == colour) == (kind == "at")
        return (
            self.copies[:, colour] >= value if kind == "least" else self.copies[:, colour] <= value
        )

    def given(self, facts):
        return self.where(np.all([np.ones(len(self), bool), *map(self.hold, facts)], axis=0))

    def noted(self, notes):
        facts = []
        for colour, (places, (least, most)) in enumerate(table(notes), 1):
            facts += [("least", colour, least), ("most", colour, most)]
            facts += [("not_at", colour, slot) for slot in range(notes.pegs) if slot not in places]
        return self.given(facts)

    def table(self):
        return [
            (
                tuple(np.flatnonzero((self.codes == colour).any(0))),
                (self.copies[:, colour].min(), self.copies[:, colour].max()),
            )
            for colour in range(1, self.variant.colours + 1)
        ]


def table(notes):
    return [(notes.places(colour), notes.copies(colour)) for colour in range(1, notes.colours + 1)]


def history_of(text):
    """Reads rows written as "1114=1,2 1332=0,4"."""
    rows = (row.split("=") for row in text.split())
    return [(oracle.code(guess), tuple(map(int, marks.split(",")))) for guess, marks in rows]


def random_position(seed, most_codes=5000):
    """Gives any custom variant up to that size, and true marks for some rows of it."""
    dice = random.Random(seed)
    while (colours := dice.randint(2, 10)) ** (pegs := dice.randint(2, 6)) > most_codes:
        pass
    repeats = dice.randint(-(-pegs // colours), pegs)
    variant = custom(pegs, colours, 12, repeats, dice.choice(list(WHITES)), dice.random() < 0.3)
    secret = variant.draw_secret(dice.randrange)
    guesses = []
    for _ in range(dice.choice((0, 1, 2, 2, 3, 3, 4, 5, 9))):
        guess = [dice.randint(not variant.holes, colours) for _ in secret]
        if guesses and dice.random() < 0.5:  # Players often change a row that they have played.
            guess = [
                dice.choice((old, old, new))
                for old, new in zip(dice.choice(guesses), guess, strict=True)
            ]
        guesses.append(tuple(guess))
    return variant, [(guess, WHITES[variant.whites](secret, guess)) for guess in guesses]


WHITES = {"paired": oracle.paired, "anywhere": oracle.anywhere}


def steps(variant, history):
    """Yields (step, the notes before it) from blank notes, and last (None, the final notes)."""
    notes = deduction.blank(variant)
    while True:
        step = solver.finish(deduction.reason(variant, history, notes))
        yield step, notes
        if not step:
            return
        notes = deduction.learn(notes, step.facts)
