"""The solver's part of `chave bench`: how well it plays and what it costs, beside its targets."""

import json
import os
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chave_desktop.workshop.bench import callgrind, solver_costs
from chave_desktop.workshop.bench.solver_targets import (
    MILLION,
    SLICE,
    TARGETS,
    WIDEST_INT,
    WORKING_HEAP,
    Target,
)
from chave_desktop.workshop.small_vm import interpreters
from rules.variants import VARIANTS

_PLAY = Path(__file__).with_name("solver_play.py")
_WATCHED = 12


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

    Raises callgrind.Unavailable if a tool is missing, or if the solver fails.
    """
    if reason := callgrind.missing():
        raise callgrind.Unavailable(reason)
    drive = drive.absolute()
    effort = QUICK if quick else FULL
    print(_method(effort))
    missed = 0
    for number, (level, target) in enumerate(TARGETS.items(), 1):
        lines = []
        for stage, measure in (("playing", _play), ("counting", _cost), ("weighing", _room)):
            print(f"[{number}/{len(TARGETS)}] {level}: {stage}", file=sys.stderr, flush=True)
            lines += measure(drive, level, target, effort)
        print(f"\n{level:<34}{'measured':>28}  target", *lines, sep="\n", flush=True)
        missed += sum(not line.held for line in lines)
    print(f"\nSolver targets missed: {missed}" if missed else "\nEvery solver target held.")
    return not missed


def _method(effort: Effort) -> str:
    text = (
        f"Solver: {effort.positions} positions a game, of up to four arbitrary rows.\n"
        "M is a million instructions of 64-bit MicroPython with its heap mostly full; 60 M are\n"
        "taken for a second on the board. A hint's figure includes its count. The plain filter's\n"
        "is scaled up from 100 codes a position. Means cover every secret unless they give an n."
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
        lines = [
            _at_most("master, guesses in all", sum(master.rows), target.master_total),
            Line("master, mean rows", str(master)),
        ]
    else:
        held = master.mean - doubt <= hints.mean
        lines = [Line("master, mean rows", str(master), "no worse than hints", held)]
    held = hints.mean - effort.doubt * hints.error <= target.hint_mean
    return [
        *lines,
        _at_most("master, most rows", max(master.rows), target.master_worst),
        Line("hints, mean rows", str(hints), f"at most {target.hint_mean}", held),
        _at_most("hints, most rows", max(hints.rows), target.hint_worst),
    ]


def _cost(drive: Path, level: str, target: Target, effort: Effort) -> list[Line]:
    positions = solver_costs.positions(VARIANTS[level], effort.positions)
    counts, hints, filters = (
        solver_costs.instructions(drive, [(job, level, history) for history in positions])
        for job in ("count", "hint", "filter")
    )
    # The first position has no rows: its count is every secret, and a filter has nothing to do.
    secrets = counts[0].result
    plain = [cost.slices[-1] * secrets // cost.result for cost in filters[1:]]
    ratios = [slow // cost.total for slow, cost in zip(plain, counts[1:], strict=True)]
    least = Line("filter / count, least", f"{min(ratios):,}")
    if target.ratio:
        held = min(ratios) >= target.ratio
        least = Line(least.what, least.measured, f"at least {target.ratio}", held)
    return [
        _millions("count, median", statistics.median(cost.total for cost in counts)),
        _millions("count, worst", max(cost.total for cost in counts)),
        _millions("hint, median", statistics.median(cost.total for cost in hints), target.median),
        _millions("hint, worst", max(cost.total for cost in hints), target.instructions),
        _millions("longest slice", max(max(cost.slices) for cost in counts + hints), SLICE),
        _millions("plain filter, median", statistics.median(plain)),
        Line("filter / count, median", f"{statistics.median(ratios):,.0f}"),
        least,
    ]


def _room(drive: Path, level: str, target: Target, effort: Effort) -> list[Line]:
    positions = solver_costs.positions(VARIANTS[level], effort.positions)
    interpreter = interpreters.for_heap()
    if not interpreter:
        raise callgrind.Unavailable("weighing needs MicroPython: run tools/get-micropython.sh")
    scale = interpreters.heap_scale(interpreter)
    lines = []
    for job in ("count", "hint"):
        requests = [(job, level, history) for history in positions]
        heap = max(found.heap for found in solver_costs.ask(interpreter, drive, requests, "weigh"))
        what = f"{job}, working heap" + (" in bytes" if scale == 1 else " (scaled)")
        lines.append(_at_most(what, round(heap / scale), WORKING_HEAP))
    widest, recursed = _on_cpython(drive, "watch", level, positions[:_WATCHED])
    return [
        *lines,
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
