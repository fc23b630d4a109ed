"""Facts and steps, against brute force on seeded variants.

CHAVE_POSITIONS=20000 makes this a much larger check, on larger variants too.
"""

import os
import random
from collections import Counter
from itertools import chain

import pytest

from chave_desktop.workshop.bench.deduction_play import play
from rules import deduction, solver
from rules.deduction.direct import RULES
from rules.variants import VARIANTS
from support.deducing import Secrets, history_of, random_position, steps, table

POSITIONS = int(os.environ.get("CHAVE_POSITIONS", 500))
OPPOSITE = {"at": ("not_at", 0), "not_at": ("at", 0), "least": ("most", -1), "most": ("least", 1)}

SHORTCUTS = {"room", "whole", "both", "no_white", "stay", "one_white", "either", "one_wrong"}


def positions():
    for seed in range(POSITIONS):
        yield random_position(seed, 1_000_000 if seed > 500 and not seed % 20 else 5000)


def played():
    """Guesses that fit earn more marks than random ones, and so call for other rules."""
    for variant in VARIANTS.values():
        for game in play(variant, POSITIONS // 12, ("normal",)) if variant.pegs < 6 else ():
            yield from ((variant, game[:rows]) for rows in range(1, min(4, len(game) + 1)))


def check_premise(step, history, left):
    """What a shortcut's sentence claims on the way must be true as well."""
    guess = history[step.rows[0]][0]
    if step.rule == "either":
        colour, *slots = step.about
        others = [slot for slot, peg in enumerate(guess) if peg != colour]
        right = left.codes[:, others] == [guess[slot] for slot in others]
        used_up = ~(right & ~right.all(0)).any(1)
        assert ((left.codes[:, slots] == colour).all(1) | used_up).all()
    if step.rule == "both":
        one, other = step.about
        assert ((left.copies[:, one] > 0) == (left.copies[:, other] > 0)).all()


def check_step(step, history, noted):
    assert len(step.rows) <= 3 and list(step.rows) == sorted(set(step.rows))
    assert all(row in step.rows and history[row][0][slot] for row, slot in step.pegs)
    assert step.facts and len(set(step.facts)) == len(step.facts)
    named = history if step.rule == "certain" else [history[row] for row in step.rows]
    left = noted.fitting(named)
    assert len(left) and all(left.hold(fact).all() for fact in step.facts)
    if step.rule in SHORTCUTS:
        check_premise(step, history, left)
    assert bool(step.chain) == (step.rule == "suppose")
    for kind, colour, value in step.facts if step.chain else ():
        supposed = noted.given([(OPPOSITE[kind][0], colour, value + OPPOSITE[kind][1])])
        *links, end = step.chain
        for link in links:
            left = supposed.fitting([history[row] for row in link.rows])
            assert len(left.given(link.facts)) == len(left)
            supposed = supposed.given(link.facts)
        assert not len(supposed.fitting([history[row] for row in end.rows]))


def test_every_step_follows_from_its_rows_and_the_steps_reach_all_that_is_certain():
    rules = Counter()
    for variant, history in chain(positions(), played()):
        noted, left = Secrets(variant), Secrets(variant).fitting(history)
        earlier, bare = [], rules["certain"]
        for step, notes in steps(variant, history):
            assert notes not in earlier
            earlier.append(notes)
            noted = noted.noted(notes)
            if step:
                check_step(step, history, noted)
                rules[step.rule] += 1
        assert rules["certain"] - bare <= 1
        for (places, (least, most)), exact in zip(table(notes), left.table(), strict=True):
            assert (places, least) == (exact[0], exact[1][0])
            assert most == exact[1][1] or least < exact[1][1] < most
        assert all(notes.code()) == (len(left) == 1)
    others = {"compare_marks", "compare_blacks", "add", "suppose", "certain"}
    assert rules.keys() == set(RULES) | SHORTCUTS | others
    print(rules.total(), "steps")


def test_the_facts_are_exact():
    for variant, history in positions():
        notes = solver.finish(deduction.facts(variant, history))
        left = Secrets(variant).fitting(history)
        assert table(notes) == left.table()
        assert notes.code() == tuple(pegs[0] if len(set(pegs)) == 1 else 0 for pegs in left.codes.T)


def test_false_marks_give_exact_facts_or_an_error():
    dice = random.Random(0)
    contradictions = 0
    for variant, history in positions():
        for row in dice.sample(range(len(history)), min(1, len(history))):
            black = dice.randint(0, variant.pegs)
            history[row] = history[row][0], (black, dice.randint(0, variant.pegs - black))
        notes = solver.finish(deduction.facts(variant, history))
        if len(left := Secrets(variant).fitting(history)):
            assert table(notes) == left.table()
            continue
        contradictions += 1
        assert notes is None
        with pytest.raises(ValueError, match="contradict"):
            list(steps(variant, history))
        with pytest.raises(ValueError, match="contradict"):
            solver.finish(deduction.grade(variant, history))
    assert contradictions > POSITIONS // 4


@pytest.mark.parametrize(
    ("level", "rows"),
    [
        ("codebreaker-extreme", "X78614=1,2 245631=0,3 11.9..=1,0 3X3X77=0,2"),
        ("cores-3", "672345=2,1 752615=1,2 674352=1,2 156725=0,3 734652=0,3"),
    ],
)
def test_six_pegs(level, rows):
    variant, history = VARIANTS[level], history_of(rows)
    noted = Secrets(variant)
    assert table(solver.finish(deduction.facts(variant, history))) == noted.fitting(history).table()
    for step, notes in steps(variant, history):
        if step:
            check_step(step, history, noted := noted.noted(notes))
