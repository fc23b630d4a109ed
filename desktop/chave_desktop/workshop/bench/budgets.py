"""The game's part of `chave bench`: each cost, measured on the flashed files, beside its budget."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from chave_desktop.workshop.autoplay.simulated import flashed
from chave_desktop.workshop.bench import game_costs, game_drawing
from chave_desktop.workshop.bench.solver_targets import MILLION, SLICE, WORKING_HEAP

KB = 1024
LIVE_HEAP = 85 * KB
SOURCE_FILE = 10 * KB
CALL_DEPTH = 14
CURSOR_BYTES = 4096
DRIVE = 1024 * KB
POWER_ON, SCREEN, CURSOR = 150 * MILLION, 30 * MILLION, 2 * MILLION


@dataclass(frozen=True)
class Row:
    what: str
    measured: int
    budget: int
    unit: str = ""
    where: str = ""

    @property
    def held(self) -> bool:
        return self.measured <= self.budget

    def __str__(self) -> str:
        size = {"KB": KB, "M": MILLION}.get(self.unit)
        measured, budget = (
            f"{n / size:,.1f} {self.unit}" if size else f"{n:,}"
            for n in (self.measured, self.budget)
        )
        verdict = "ok" if self.held else "MISSED"
        return f"{self.what:<40}{measured:>10}{budget:>12}  {verdict:<7}{self.where}".rstrip()


def report(interpreter: Path, scratch: Path) -> bool:
    print(f"{'The game':<40}{'measured':>10}{'budget':>12}")
    held = True
    for row in _rows(interpreter, scratch):
        print(row, flush=True)
        held &= row.held
    return held


def _rows(interpreter: Path, scratch: Path) -> Iterator[Row]:
    drive = flashed(scratch / "sizes") / "CIRCUITPY"
    size, file = game_drawing.largest_source(drive)
    yield Row("Largest source file", size, SOURCE_FILE, "KB", file)
    yield Row("Everything on the drive", game_drawing.drive_bytes(drive), DRIVE, "KB")
    yield Row(
        "Cursor or colour, pixel bytes", game_drawing.cursor_bytes(scratch / "cursor"), CURSOR_BYTES
    )
    yield Row("Refreshes in ten idle seconds", game_drawing.idle_refreshes(scratch / "idle"), 0)
    depth, function = game_drawing.call_depth(scratch / "depth")
    yield Row("Call depth, in frames", depth, CALL_DEPTH, where=f"in {function}")

    heap = game_costs.heap(interpreter, scratch / "heap")
    yield Row("Live heap, at heapsize=120k", heap.playing, LIVE_HEAP, "KB")
    yield Row("  plus the solver's working heap", heap.thinking, LIVE_HEAP + WORKING_HEAP, "KB")
    yield Row("  growth over ten games, bytes", heap.growth, 0)

    print("Counting instructions, which takes a few minutes...", file=sys.stderr, flush=True)
    costs = game_costs.instructions(interpreter, scratch / "instructions")
    yield Row("Power-on to the first menu", costs.power_on, POWER_ON, "M")
    yield Row("Change of screen", costs.screen[0], SCREEN, "M", costs.screen[1])
    yield Row(
        "  then saving and freeing", costs.after_refresh[0], SCREEN, "M", costs.after_refresh[1]
    )
    yield Row(
        "  then compiling the solver, a frame", costs.compiling[0], SCREEN, "M", costs.compiling[1]
    )
    yield Row("Cursor or colour", costs.cursor[0], CURSOR, "M", costs.cursor[1])
    yield Row(
        "Longest solver slice, with its frame",
        costs.solver_slice[0],
        SLICE,
        "M",
        costs.solver_slice[1],
    )
