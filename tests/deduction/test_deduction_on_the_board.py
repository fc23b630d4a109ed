"""Deduction on MicroPython, compiled as for the board."""

import json
import subprocess

import pytest

from chave.texts.reasons import explain
from chave_desktop.editable import languages
from chave_desktop.workshop.bench import callgrind, deduction_play, solver_costs
from chave_desktop.workshop.bench import deduction as bench
from chave_desktop.workshop.bench.solver_play import Watch
from rules import deduction, riddles, solver
from rules.variants import VARIANTS
from support.deducing import history_of, steps

EXTREME = VARIANTS["codebreaker-extreme"]


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    return bench.compiled(tmp_path_factory.mktemp("compiled"))


@pytest.fixture(scope="module")
def hard_call():
    history = history_of("X78614=1,2 245631=0,3 11.9..=1,0 3X3X77=0,2")
    calls = deduction_play.reasons(EXTREME, history, deduction.blank(EXTREME))
    return max(calls, key=lambda call: call.slices)


def run(micropython, script, *path):
    environment = {"MICROPYPATH": ":".join(map(str, path))}
    return subprocess.check_output([micropython, "-c", script], env=environment, encoding="utf-8")


def test_micropython_gives_the_same_riddles_steps_and_words(micropython, drive):
    script = """
import json
from rules import deduction, riddles, solver
from rules.variants import VARIANTS
from chave import texts
from chave.texts.reasons import explain
texts.use("pt")
for level in riddles.LEVELS:
    variant = VARIANTS[level]
    history = riddles.riddle(variant, 90)[0]
    notes = deduction.blank(variant)
    while step := solver.finish(deduction.reason(variant, history, notes)):
        print(json.dumps([explain(step, history, notes), step.pegs]))
        notes = deduction.learn(notes, step.facts)
    assert notes == solver.finish(deduction.facts(variant, history))
"""
    languages.use("pt")
    expected = []
    for variant in map(VARIANTS.get, riddles.LEVELS):
        history = riddles.riddle(variant, 90)[0]
        for step, notes in list(steps(variant, history))[:-1]:
            expected.append([explain(step, history, notes), list(map(list, step.pegs))])
    assert list(map(json.loads, run(micropython, script, drive).splitlines())) == expected


def test_the_working_heap_stays_small(micropython, drive, hard_call):
    requests = [bench.request(job, EXTREME.id, hard_call) for job in ("reason", "facts")]
    for outcome in solver_costs.ask(micropython, drive, requests, "weigh", bench.PROBE):
        assert (
            2000 < outcome.heap <= bench.WORKING_HEAP * bench.interpreters.heap_scale(micropython)
        )


def test_no_job_recurses_or_goes_deep():
    watch = Watch()
    history = riddles.riddle(EXTREME, 99)[0]
    for _, notes in steps(EXTREME, history):
        watch.run(deduction.reason(EXTREME, history, notes))
    assert not watch.recursed and 4 < watch.deepest <= 9


@pytest.mark.skipif(bool(callgrind.missing()), reason=callgrind.missing() or "")
def test_slices_stay_short(drive, hard_call):
    request = bench.request("reason", EXTREME.id, hard_call)
    (cost,) = solver_costs.instructions(drive, [request], bench.PROBE)
    step = solver.finish(deduction.reason(EXTREME, hard_call.history, hard_call.notes))
    assert (cost.result and cost.result[0]) == (step and step.rule)
    assert len(cost.slices) == hard_call.slices > 50
    assert max(cost.slices) <= bench.SLICE
