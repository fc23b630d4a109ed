"""Which step comes next, what it points at, and what the interface refuses."""

import pytest

from chave_desktop.workshop.bench.deduction import kinds
from chave_desktop.workshop.bench.deduction_play import coverage
from rules import deduction, solver
from rules.variants import VARIANTS, custom
from support.deducing import history_of, steps
from support.oracle import code
from support.sweeps import sweep

CLASSIC = VARIANTS["classic"]
BLANK = deduction.blank(CLASSIC)
JOBS = [deduction.facts, deduction.grade, lambda *given: deduction.reason(*given, BLANK)]


def found(level, rows):
    return [step for step, _ in steps(VARIANTS[level], history_of(rows)) if step]


@pytest.mark.parametrize(
    ("level", "rows", "secret", "grade", "rule"),
    [
        ("classic", "4142=0,0 6663=0,0", "5555", 1, "no_mark"),
        ("classic", "3162=0,2 4526=0,0 2431=0,2", "1313", 1, "no_black"),
        ("classic", "6524=0,4 5233=0,2 5432=0,3", "2645", 1, "last_place"),
        ("classic", "6536=0,2 2146=0,1 4261=0,1 3422=0,2", "5354", 1, "marks_needed"),
        ("classic", "5632=2,0 2125=2,2", "5122", 1, "blacks_needed"),
        ("cores-1", "1114=1,2 1332=0,4 2155=1,1 2616=0,2 3121=3,1", "3123", 1, "marks_spent"),
        ("classic", "6325=2,0 1366=1,1 4361=3,0", "4321", 2, "compare_blacks"),
        ("classic", "5432=1,1 4235=2,0 1133=2,0 5566=1,1", "1535", 2, "add"),
        ("classic", "4612=1,0 1351=2,0 3442=2,0", "3352", 3, "suppose"),
        ("cores-1", "2311=2,2 5321=1,3", "2531", 3, "full"),
    ],
)
def test_a_position_is_solved_with_its_rule(level, rows, secret, grade, rule):
    variant, history = VARIANTS[level], history_of(rows)
    assert list(steps(variant, history))[-1][1].code() == code(secret)
    assert solver.finish(deduction.grade(variant, history)) == grade
    assert rule in [step.rule for step in found(level, rows)]
    assert solver.finish(deduction.grade(variant, history[1:])) == 0


@pytest.mark.parametrize(
    ("level", "rows", "rule", "pegs"),
    [
        ("codebreaker-easy", "1.3.=0,0", "no_mark", ["x.x."]),
        ("cores-1", "1114=1,2", "too_few", ["xxx."]),
        ("cores-1", "1114=1,2", "marks_spent", ["xxx."]),
        ("classic", "1111=0,0 1223=2,1", "marks_needed", ["....", ".xxx"]),
        ("classic", "3162=2,1 3652=1,1", "compare_marks", [".x..", "..x."]),
        ("classic", "1234=2,1 2134=0,3", "blacks_needed", ["xx..", "...."]),
        ("classic", "5632=2,0 2125=2,2", "blacks_needed", ["x..x", "...."]),
        ("classic", "1122=1,1 1123=2,0", "compare_blacks", ["...x", "...x"]),
        ("codebreaker-easy", "1234=1,1", "room", ["xxxx"]),
        ("classic", "2253=1,0", "stay", ["xx.."]),
        ("cores-1", "4146=3,0", "no_white", ["x.x."]),
        ("cores-1", "3121=2,0", "both", ["x.x."]),
        ("classic", "6444=1,1", "either", ["x..."]),
    ],
)
def test_a_step_rings_the_pegs_that_it_speaks_of(level, rows, rule, pegs):
    step = next(step for step in found(level, rows) if step.rule == rule)
    marked = [
        (row, slot) for row, line in enumerate(pegs) for slot in range(4) if line[slot] == "x"
    ]
    assert step.pegs == tuple(marked)


def test_steps_that_repeat_one_argument_are_merged():
    first, second = found("classic", "4142=0,0 6663=0,0")
    assert (first.rows, len(first.facts), len(second.facts)) == ((0, 1), 5, 4)
    step = found("classic", "4612=1,0 1351=2,0 3442=2,0")[0]
    assert step.facts == (("most", 1, 0), ("most", 6, 0))
    assert [(link.rule, link.rows) for link in step.chain] == [
        ("marks_spent", (0,)),
        ("few_blacks", (2,)),
    ]


def test_most_of_what_is_certain_gets_a_reason():
    played = coverage(VARIANTS["codebreaker-hard"], 15)
    assert 0.84 <= played.explained / played.news < 1
    assert 0.82 <= played.reached / played.certain < 1


@pytest.mark.parametrize(
    "level", sweep(VARIANTS, always=("classic", "cores-1", "codebreaker-easy"))
)
def test_few_steps_suppose_and_few_have_no_reason(level):
    lines = kinds(VARIANTS[level], 150)
    assert len(lines) == 3 and [str(line) for line in lines if not line.held] == []


def test_facts_with_no_reason_share_a_step_and_leave_out_those_that_then_have_one():
    bare, after = found("classic", "6463=0,1 4525=2,0 1625=2,0")[-2:]
    assert (bare.rule, bare.facts[:2], len(bare.facts)) == (
        "certain",
        (("least", 3, 1), ("at", 5, 3)),
        6,
    )
    assert (after.rule, after.facts) == ("marks_spent", (("most", 4, 0), ("most", 6, 0)))


def test_learning_does_the_bookkeeping_and_leaves_the_old_notes():
    variant = VARIANTS["codebreaker-easy"]
    before = deduction.blank(variant)
    after = deduction.learn(before, [("at", 2, 1), ("most", 3, 0), ("not_at", 4, 0)])
    assert [after.places(colour) for colour in (1, 2, 3, 4)] == [(0, 2, 3), (1,), (), (2, 3)]
    assert [after.copies(colour) for colour in (1, 2, 3)] == [(0, 1), (1, 1), (0, 0)]
    assert after.code() == (0, 2, 0, 0)
    assert before == deduction.blank(variant) != after


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ([("in", 1, 1)], "kind"),
        ([("at", 0, 1)], "colour must be a whole number from 1 to 6"),
        ([("at", 7, 1)], "colour must be"),
        ([("at", 1, 4)], "value must be a whole number from 0 to 3"),
        ([("least", 1, 5)], "value must be a whole number from 0 to 4"),
        ([("at", 1, 1), ("at", 2, 1)], "contradicts"),
        ([("at", 1, 1), ("not_at", 1, 1)], "contradicts"),
        ([("most", 1, 0), ("at", 1, 1)], "contradicts"),
        ([("least", 1, 3), ("least", 2, 2)], "contradicts"),
    ],
)
def test_a_wrong_fact_is_refused(facts, message):
    with pytest.raises(ValueError, match=message):
        deduction.learn(BLANK, facts)


@pytest.mark.parametrize("colour", [0, 7, -1, "1"])
def test_notes_refuse_a_colour_that_the_level_lacks(colour):
    for ask in (BLANK.places, BLANK.copies):
        with pytest.raises(ValueError, match="from 1 to 6"):
            ask(colour)


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("row", [((1, 2, 3), (0, 0)), ((1, 2, 3, 7), (0, 0)), ((1,) * 4, (1,))])
def test_a_malformed_row_is_refused_when_the_job_is_made(job, row):
    with pytest.raises(ValueError, match="unlike"):
        job(CLASSIC, [row])


@pytest.mark.parametrize("marks", [(-1, 2), (2, -1), (3, 2), (3, 1)])
def test_marks_that_no_secret_earns(marks):
    history = [((1, 2, 3, 4), marks)]
    assert solver.finish(deduction.facts(CLASSIC, history)) is None
    with pytest.raises(ValueError, match="contradict"):
        list(steps(CLASSIC, history))


@pytest.mark.parametrize("notes", [None, deduction.blank(custom(4, 7, 10))])
def test_another_levels_notes_are_refused(notes):
    with pytest.raises(ValueError, match="blank"):
        deduction.reason(CLASSIC, [], notes)


@pytest.mark.parametrize("job", JOBS)
def test_progress_only_rises(job):
    for rows in ("4612=1,0 1351=2,0 3442=2,0", "1234=1,1", "4142=0,0"):
        progress = list(job(CLASSIC, history_of(rows)))
        assert progress == sorted(progress) and 0 <= progress[0] <= progress[-1] <= 100
