"""What the solver's jobs cost on MicroPython: instructions, slices and heap."""

import json
import random
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chave_desktop.flashing import compiler
from chave_desktop.workshop.bench import callgrind
from chave_desktop.workshop.small_vm import interpreters
from chave_desktop.workshop.small_vm.player import for_micropython
from rules.variants import Variant

MILLION = 1_000_000
SLICE = 2 * MILLION
WORKING_HEAP = 16 * 1024
# The PC's count understates the cost of wider integers on the board.
WIDEST_INT = 1024

PROBE = Path(__file__).with_name("solver_probe.py")
# The firmware's heap, and how much of it is free when a job starts. The small VM's is larger, for
# stand-ins that a probe doesn't load.
_HEAP, _FREE = 150 * 1024, 30 * 1024

Position = list[tuple[tuple[int, ...], tuple[int, int]]]
# The job's name, the level's id or the arguments of `custom`, and the history.
Request = tuple[str, object, Position]


@dataclass(frozen=True)
class Outcome:
    result: Any
    slices: int
    heap: int


@dataclass(frozen=True)
class Cost:
    result: Any
    slices: list[int]

    @property
    def total(self) -> int:
        return sum(self.slices)


def compile_rules(drive: Path, folder: Path) -> Path:
    """Fills `folder` with the drive's `rules`, compiled for MicroPython."""
    shutil.copytree(drive / "rules", folder / "rules", ignore=shutil.ignore_patterns("__pycache__"))
    for source in list(folder.rglob("*.py")):
        bytecode = compiler.compile(source.stem, source.read_text(encoding="utf-8"), 3)
        source.with_suffix(".mpy").write_bytes(for_micropython(bytecode))
        source.unlink()
    return folder


def positions(variant: Variant, number: int, most_rows: int = 4) -> list[Position]:
    """The empty history, then seeded ones of arbitrary rows, many of them unhelpful on purpose."""
    dice = random.Random(variant.id)
    found: list[Position] = [[]]
    for index in range(number - 1):
        secret = variant.draw_secret(dice.randrange)
        guesses: list[tuple[int, ...]] = []
        for _ in range(index % most_rows + 1):
            guesses.append(_guess(variant, dice, index % 7, guesses))
        found.append([(guess, variant.score(secret, guess)) for guess in guesses])
    return found


def _guess(
    variant: Variant, dice: random.Random, style: int, earlier: list[tuple[int, ...]]
) -> tuple[int, ...]:
    colours = range(1, variant.colours + 1)
    if style == 0:  # One colour.
        return (dice.choice(colours),) * variant.pegs
    if style == 1:  # Colours not tried yet, which leaves the most mixes to sift.
        first = len(earlier) * variant.pegs
        return tuple(colours[(first + slot) % len(colours)] for slot in range(variant.pegs))
    if style == 2 and len(earlier) > 1:  # An old row reshuffled, which says nothing of colours.
        return tuple(dice.sample(earlier[-2], variant.pegs))
    pegs = dice.choices(colours, k=variant.pegs)
    if style == 3 and variant.holes:
        pegs[dice.randrange(variant.pegs)] = 0
    return tuple(pegs)


def instructions(drive: Path, requests: Sequence[Request], probe: Path = PROBE) -> list[Cost]:
    """For each request, the instructions of each of its slices, collections included."""
    counted = callgrind.run(
        probe,
        ["count", str(callgrind.scaled(_FREE))],
        path=[drive],
        heapsize=callgrind.scaled(_HEAP),
        stdin=_lines(requests),
    )
    found = []
    start = 1
    for outcome in _outcomes(counted.output):
        found.append(Cost(outcome.result, counted.stretches[start : start + outcome.slices]))
        start += outcome.slices + 1
    return found


def ask(
    interpreter: Path,
    drive: Path,
    requests: Sequence[Request],
    mode: str = "answer",
    probe: Path = PROBE,
) -> list[Outcome]:
    """Does the jobs on that MicroPython. In the mode "weigh", the outcomes give their heap."""
    done = subprocess.run(
        [interpreter, "-X", f"heapsize={interpreters.HEAP}", probe, mode],
        env={"MICROPYPATH": str(drive)},
        input=_lines(requests),
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise callgrind.Unavailable(f"{probe.name} failed:\n{(done.stdout + done.stderr)[-2000:]}")
    return _outcomes(done.stdout)


def _lines(requests: Sequence[Request]) -> str:
    return "".join(json.dumps(request) + "\n" for request in requests)


def _outcomes(output: str) -> list[Outcome]:
    return [Outcome(*json.loads(line)) for line in output.splitlines()]
