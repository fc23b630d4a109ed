"""Runs on MicroPython, where it does the solver's jobs for the benchmark and the tests.

Each line of input is JSON: [job, level, history]. A level is an id, or the arguments of `custom`.
Each line of output is JSON too: [result, slices, working heap].

    solver_probe.py answer          only does the jobs
    solver_probe.py count FREE      marks each slice for callgrind, with FREE bytes of heap free
    solver_probe.py weigh           collects after each slice, to see how much the job holds
"""

import gc
import json
import os
import sys

from rules import solver
from rules.dice import Dice
from rules.variants import VARIANTS, custom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rules import Job


def start(name: str, level: "Any", rows: "Any") -> "Job[object]":
    variant = VARIANTS[level] if isinstance(level, str) else custom(*level)
    history = [(tuple(guess), (marks[0], marks[1])) for guess, marks in rows]
    if name == "count":
        return solver.count(variant, history)
    if name == "hint":
        return solver.hint(variant, history)
    return solver.Breaker(variant, name, Dice(len(rows)).randrange).think(history)


def live() -> int:
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined, no-any-return]


def ballast(free: int) -> object:
    """Small live objects, like the game's, to fill the heap: collecting has to walk them all."""
    chain: object = None
    gc.collect()
    while (spare := gc.mem_free() - free) > 0:  # type: ignore[attr-defined]
        for _ in range(spare // 400 + 1):
            chain = (chain, [spare, chain], bytearray(40))
    return chain


def run(job: "Job[object]", mode: str) -> tuple[object, int, int]:
    slices = heap = 0
    before = live() if mode == "weigh" else 0
    try:
        while True:
            if mode == "count":
                os.unsetenv("CHAVE")
            slices += 1
            next(job)
            if mode == "weigh":
                heap = max(heap, live() - before)
    except StopIteration as stop:
        if mode == "count":
            os.unsetenv("CHAVE")
        return stop.value, slices, heap


def main(mode: str, free: str = "") -> object:
    kept = ballast(int(free)) if free else None
    while line := sys.stdin.readline():
        print(json.dumps(run(start(*json.loads(line)), mode)))
    return kept


if __name__ == "__main__":
    main(*sys.argv[1:])
