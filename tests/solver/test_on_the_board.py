"""The limits of the board's Python, checked on MicroPython where CPython can't show them."""

import pytest

from chave_desktop.source import ROOT
from chave_desktop.workshop.bench import callgrind, solver_costs
from chave_desktop.workshop.bench.solver_costs import SLICE, WIDEST_INT, positions
from chave_desktop.workshop.bench.solver_play import Watch
from chave_desktop.workshop.bench.solver_probe import start
from chave_desktop.workshop.small_vm import interpreters
from rules import solver
from rules.dice import Dice
from rules.variants import VARIANTS, custom

JOBS = ("count", "hint", "easy", "normal", "master")
EXTREME = VARIANTS["codebreaker-extreme"]
CUSTOM = [(6, 10, 12, None, "anywhere", True), (2, 2, 1), (3, 10, 4, 1), (6, 3, 12, 2)]
needs_callgrind = pytest.mark.skipif(bool(callgrind.missing()), reason=callgrind.missing() or "")


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    folder = solver_costs.compile_rules(ROOT, tmp_path_factory.mktemp("compiled"))
    assert not list(folder.rglob("*.py"))
    return folder


def long_game():
    """Twelve rows of Extreme that leave plenty of secrets."""
    guesses = [(1,) * pegs + (0,) * (6 - pegs) for pegs in range(1, 7)]
    guesses += [(4,) * 6, (6,) * 6, (2, 3, 5, 7, 8, 9), (9, 9, 10, 10, 2, 2), (0, 3) * 3, (9,) * 6]
    return [(guess, EXTREME.score((2, 7, 3, 3, 10, 5), guess)) for guess in guesses]


def test_micropython_gives_the_same_answers(micropython, compiled):
    requests = [(job, EXTREME.id, long_game()[:rows]) for job in JOBS for rows in (10, 12)]
    for level in [*VARIANTS, *CUSTOM]:
        variant = VARIANTS[level] if level in VARIANTS else custom(*level)
        requests += [(job, level, history) for history in positions(variant, 6) for job in JOBS]
    for level, variant in VARIANTS.items():
        # The probe seeds the master with the number of rows, so this one opening is on its book.
        opening = solver.finish(solver.Breaker(variant, "master", Dice(1).randrange).think([]))
        requests.append(("master", level, [(opening, (1, 1))]))
    for request, outcome in zip(
        requests, solver_costs.ask(micropython, compiled, requests), strict=True
    ):
        result = tuple(outcome.result) if isinstance(outcome.result, list) else outcome.result
        assert result == solver.finish(start(*request)), request


@pytest.mark.parametrize(("job", "limit"), [("count", 7_500), ("hint", 11_000), ("easy", 9_000)])
def test_the_working_heap_stays_small(micropython, compiled, job, limit):
    requests = [
        (job, EXTREME.id, history) for history in [*positions(EXTREME, 9), long_game()[:10]]
    ]
    outcomes = solver_costs.ask(micropython, compiled, requests, "weigh")
    heap = max(outcome.heap for outcome in outcomes)
    assert 2_000 < heap <= limit * interpreters.heap_scale(micropython)


@pytest.mark.parametrize("job", JOBS)
def test_no_job_recurses_or_goes_deep_or_wide(job):
    watch = Watch()
    for history in [*positions(EXTREME, 3), long_game()[:10]]:
        watch.run(start(job, EXTREME.id, history))
    assert not watch.recursed
    assert 2 < watch.deepest <= 5
    assert 700 < watch.widest <= WIDEST_INT


def test_the_watch_notices_recursion_and_wide_integers():
    def power(exponent):
        return 1 << 500 if not exponent else power(exponent - 1) ** 2

    watch = Watch()
    watch.run(power(2) for _ in range(1))
    assert (watch.recursed, watch.deepest, watch.widest) == (True, 4, 2001)


@needs_callgrind
def test_slices_stay_short_in_a_long_game(compiled):
    (cost,) = solver_costs.instructions(compiled, [("hint", EXTREME.id, long_game()[:10])])
    assert len(cost.slices) > 50
    assert max(cost.slices) <= SLICE


@needs_callgrind
def test_callgrind_counts_each_marked_stretch_by_itself(tmp_path):
    script = tmp_path / "loops.py"
    script.write_text(
        "import os, sys\n"
        "for turns in (1000, int(sys.argv[1]), int(sys.stdin.readline()), 0):\n"
        "    os.unsetenv('CHAVE')\n"
        "    for _ in range(turns): pass\n"
        "print('done')\n"
    )
    counted = callgrind.run(script, ["3000"], stdin="2000\n")
    _, once, thrice, twice = counted.stretches
    assert (round(thrice / once, 1), round(twice / once, 1), counted.output) == (3, 2, "done\n")
