"""Runs on MicroPython, where it does deduction's jobs as solver_probe.py does the solver's.

Each line of input is JSON: [job, [level, notes], history]. The modes are that probe's.
"""

import json
import sys

# MicroPython finds it beside this script.
from solver_probe import ballast, run  # type: ignore[import-not-found]

from rules import deduction
from rules.variants import VARIANTS, custom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rules import Job


def start(name: str, given: "Any", history: "Any") -> "Job[object]":
    level, (placed, slots, least, most) = given
    variant = VARIANTS[level] if isinstance(level, str) else custom(*level)
    if name == "facts":
        return deduction.facts(variant, history)
    notes = deduction.Notes(
        variant.pegs, placed, bytearray(slots), bytearray(least), bytearray(most)
    )
    return deduction.reason(variant, history, notes)


def plain(result: object) -> object:
    if isinstance(result, deduction.Step):
        chain = [plain(link) for link in result.chain]
        return result.rule, result.rows, result.facts, result.pegs, chain
    if isinstance(result, deduction.Notes):
        return result.placed, list(result.slots), list(result.least), list(result.most)
    return result


def main(mode: str, free: str = "") -> object:
    kept = ballast(int(free)) if free else None
    while line := sys.stdin.readline():
        result, slices, heap = run(start(*json.loads(line)), mode)
        print(json.dumps((plain(result), slices, heap)))
    return kept


if __name__ == "__main__":
    main(*sys.argv[1:])
