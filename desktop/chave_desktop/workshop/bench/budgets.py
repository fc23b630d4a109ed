"""The game's part of `chave bench`: each cost, measured on the flashed files, beside its budget."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from chave_desktop.workshop.autoplay.simulated import flashed
from chave_desktop.workshop.bench import game_costs, game_drawing

KB = 1024
MILLION = 1_000_000
LIVE_HEAP = 140 * KB
NAMES = 2000
SOURCE_FILE = 10 * KB
CALL_DEPTH = 17
CURSOR_BYTES = 6144
LIST_BYTES = 8192
ANIMATION_BYTES = 12 * KB
DRIVE = 1024 * KB
# In millions of instructions: what is measured, the kind of frame, which of them, and its budget.
WORST, MEDIAN = 1.0, 0.5
INSTRUCTIONS = (
    ("Power-on to the menu", "power-on", WORST, 60),
    ("Change of screen, median", "screen", MEDIAN, 10),
    ("Change of screen, worst", "screen", WORST, 24),
    ("Any other frame", "other", WORST, 24),
    ("Saving", "saving", WORST, 8),
    ("Loading the solver or the save's code", "loading", WORST, 8),
    ("Cursor or colour", "cursor", WORST, 2),
    ("Frame of an animation", "animation", WORST, 2),
    ("Solver slice, with its frame", "slice", WORST, 2),
)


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
    yield Row("Step in a list, pixel bytes", game_drawing.list_bytes(scratch / "list"), LIST_BYTES)
    sent, screen = game_drawing.animation_bytes(scratch / "animation")
    yield Row("Frame of an animation, pixel bytes", sent, ANIMATION_BYTES, where=screen)
    yield Row("Refreshes in ten idle seconds", game_drawing.idle_refreshes(scratch / "idle"), 0)
    depth, function = game_drawing.call_depth(scratch / "depth")
    yield Row("Call depth, in frames", depth, CALL_DEPTH, where=f"in {function}")

    heap = game_costs.heap(interpreter, scratch / "heap")
    yield Row("Live heap", heap.playing, LIVE_HEAP, "KB")
    yield Row("Live heap, with the solver at work", heap.thinking, LIVE_HEAP, "KB")
    yield Row("Growth over ten games, bytes", heap.growth, 0)
    yield Row("Interned names", game_costs.interned_names(interpreter, scratch / "names"), NAMES)

    print("Counting instructions, which takes a few minutes...", file=sys.stderr, flush=True)
    costs = game_costs.instructions(interpreter, scratch / "instructions")
    for what, kind, rank, budget in INSTRUCTIONS:
        cost = costs[kind][round(rank * (len(costs[kind]) - 1))]
        yield Row(what, cost.instructions, budget * MILLION, "M", cost.where)
