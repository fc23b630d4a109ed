"""The solver's part of `chave bench`: how well it plays and what it costs, beside its targets."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chave_desktop.workshop.bench import callgrind, solver_costs
from chave_desktop.workshop.bench.solver_costs import MILLION, SLICE, WIDEST_INT, WORKING_HEAP
from chave_desktop.workshop.small_vm import interpreters
from rules.variants import VARIANTS

_PLAY = Path(__file__).with_name("solver_play.py")
_WATCHED = 12


@dataclass(frozen=True)
class Target:
    """These are upper limits. With no `master_total`, the master must match the hints."""

    hint_mean: float
    instructions: int
    master_total: int | None = None
    master_worst: int | None = None
    hint_worst: int | None = None
    median: int | None = None


TARGETS = {
    "classic": Target(4.40, 20 * MILLION, 5_625),
    "logik": Target(5.55, 36 * MILLION, 179_000, master_worst=7),
    "cores-1": Target(4.30, 20 * MILLION, 5_490, master_worst=6, hint_worst=6),
    "codebreaker-easy": Target(4.05, 20 * MILLION, 1_440, master_worst=5),
    # These three allow 1% over a prototype's 5.204, 5.198, 5.819 and 86,664, 34,539, 306,740.
    "cores-2": Target(5.256, 36 * MILLION, 87_530),
    "codebreaker-intermediate": Target(5.249, 36 * MILLION, 34_884),
    "codebreaker-hard": Target(5.877, 36 * MILLION, 309_807),
    "cores-3": Target(6.45, 72 * MILLION),
    "codebreaker-extreme": Target(6.75, 120 * MILLION, median=45 * MILLION),
}


@dataclass(frozen=True)
class Effort:
    positions: int
    # Hints play every secret up to this many pegs, and `games` drawn secrets beyond.
    whole_pegs: int
    games: int
    # The standard errors by which a sampled mean may pass its target.
    doubt: int


FULL = Effort(positions=100, whole_pegs=5, games=4000, doubt=0)
QUICK = Effort(positions=4, whole_pegs=4, games=100, doubt=2)


@dataclass(frozen=True)
class Games:
    """The rows that each game took."""

    rows: list[int]
    sampled: bool

    @property
    def mean(self) -> float:
        return statistics.fmean(self.rows)

    @property
    def error(self) -> float:
        return statistics.stdev(self.rows) / len(self.rows) ** 0.5 if self.sampled else 0.0

    def __str__(self) -> str:
        spread = f" +- {self.error:.3f}, n = {len(self.rows):,}" if self.sampled else ""
        return f"{self.mean:.3f}{spread}"


@dataclass(frozen=True)
class Line:
    what: str
    measured: str
    target: str = ""
    held: bool = True

    def __str__(self) -> str:
        verdict = "" if not self.target else "ok" if self.held else "MISSED"
        return f"  {self.what:<32}{self.measured:>28}  {self.target:<22}{verdict}".rstrip()


def report(drive: Path, quick: bool) -> bool:
    """Measures the `rules` in that folder and prints the tables. True if every target held.

    The folder holds source, which CPython plays. MicroPython runs it compiled, but not linked.
    Raises callgrind.Unavailable if a tool is missing, or if the solver fails.
    """
    if reason := callgrind.missing():
        raise callgrind.Unavailable(reason)
    drive = drive.absolute()
    effort = QUICK if quick else FULL
    print(_method(effort))
    missed = 0
    with tempfile.TemporaryDirectory() as scratch:
        compiled = solver_costs.compile_rules(drive, Path(scratch))
        for number, (level, target) in enumerate(TARGETS.items(), 1):
            print(f"[{number}/{len(TARGETS)}] {level}", file=sys.stderr, flush=True)
            lines = [
                *_play(drive, level, target, effort),
                *_cost(compiled, level, target, effort),
                *_heap(compiled, level, effort),
                *_watch(drive, level, effort),
            ]
            print(f"\n{level:<34}{'measured':>28}  target", *lines, sep="\n", flush=True)
            missed += sum(not line.held for line in lines)
    print(f"\nSolver targets missed: {missed}" if missed else "\nEvery solver target held.")
    return not missed


def _method(effort: Effort) -> str:
    text = (
        f"Solver: {effort.positions} positions a game, of up to four arbitrary rows.\n"
        "M is a million instructions of 64-bit MicroPython with its heap mostly full; 60 M are\n"
        "taken for a second on the board. A hint's figure includes its count.\n"
        "Means cover every secret unless they give an n."
    )
    if effort.doubt:
        text += f"\nThis quick run lets a sampled mean miss by {effort.doubt} standard errors."
    return text


def _play(drive: Path, level: str, target: Target, effort: Effort) -> list[Line]:
    sampled = VARIANTS[level].pegs > effort.whole_pegs
    hints = _games(drive, level, "hint", effort.games if sampled else 0)
    master = _games(drive, level, "master", 0 if target.master_total else effort.games)
    doubt = effort.doubt * (hints.error**2 + master.error**2) ** 0.5
    if target.master_total:
        first = _at_most("master, guesses in all", sum(master.rows), target.master_total)
    else:
        held = master.mean - doubt <= hints.mean
        first = Line("master, mean rows", str(master), "no worse than hints", held)
    held = hints.mean - effort.doubt * hints.error <= target.hint_mean
    lines = [
        first,
        _at_most("master, most rows", max(master.rows), target.master_worst),
        Line("hints, mean rows", str(hints), f"at most {target.hint_mean}", held),
    ]
    if target.hint_worst:
        lines.append(_at_most("hints, most rows", max(hints.rows), target.hint_worst))
    return lines


def _cost(compiled: Path, level: str, target: Target, effort: Effort) -> list[Line]:
    positions = solver_costs.positions(VARIANTS[level], effort.positions)
    counts, hints = (
        solver_costs.instructions(compiled, [(job, level, history) for history in positions])
        for job in ("count", "hint")
    )
    return [
        _millions("count, worst", max(cost.total for cost in counts)),
        _millions("hint, median", statistics.median(cost.total for cost in hints), target.median),
        _millions("hint, worst", max(cost.total for cost in hints), target.instructions),
        _millions("longest slice", max(max(cost.slices) for cost in counts + hints), SLICE),
    ]


def _heap(compiled: Path, level: str, effort: Effort) -> list[Line]:
    positions = solver_costs.positions(VARIANTS[level], effort.positions)
    interpreter = interpreters.for_heap()
    if not interpreter:
        raise callgrind.Unavailable("weighing needs MicroPython: run tools/get-micropython.sh")
    scale = interpreters.heap_scale(interpreter)
    lines = []
    for job in ("count", "hint"):
        requests = [(job, level, history) for history in positions]
        outcomes = solver_costs.ask(interpreter, compiled, requests, "weigh")
        heap = max(outcome.heap for outcome in outcomes)
        what = f"{job}, working heap" + (" in bytes" if scale == 1 else " (scaled)")
        lines.append(_at_most(what, round(heap / scale), WORKING_HEAP))
    return lines


def _watch(drive: Path, level: str, effort: Effort) -> list[Line]:
    positions = solver_costs.positions(VARIANTS[level], min(effort.positions, _WATCHED))
    widest, recursed = _on_cpython(drive, "watch", level, positions)
    return [
        _at_most("widest integer, bits", widest, WIDEST_INT),
        Line("recursion", "yes" if recursed else "none", "none", not recursed),
    ]


def _games(drive: Path, level: str, player: str, games: int) -> Games:
    tally = _on_cpython(drive, player, level, games)
    return Games([rows for rows, times in tally for _ in range(times)], sampled=bool(games))


def _on_cpython(drive: Path, *request: object) -> Any:
    # A process of its own, since this one has already imported some other `rules`.
    done = subprocess.run(
        [sys.executable, "-B", "-P", "-S", _PLAY],
        env={**os.environ, "PYTHONPATH": str(drive)},
        input=json.dumps(request),
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise callgrind.Unavailable(f"{_PLAY.name} failed:\n{done.stderr[-2000:]}")
    return json.loads(done.stdout)


def _at_most(what: str, value: int, limit: int | None) -> Line:
    if limit is None:
        return Line(what, f"{value:,}")
    return Line(what, f"{value:,}", f"at most {limit:,}", value <= limit)


def _millions(what: str, value: float, limit: int | None = None) -> Line:
    measured = f"{value / MILLION:,.1f} M"
    if limit is None:
        return Line(what, measured)
    return Line(what, measured, f"at most {limit // MILLION} M", value <= limit)
