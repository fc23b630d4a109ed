"""Deduction's part of `chave bench`: how much it explains and what it costs, beside its targets."""

import random
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

from chave_desktop.editable import languages
from chave_desktop.source import ROOT
from chave_desktop.workshop.bench import callgrind, deduction_play, solver_costs
from chave_desktop.workshop.bench.deduction_play import Call, Coverage
from chave_desktop.workshop.bench.solver import Line
from chave_desktop.workshop.bench.solver_costs import MILLION, Request
from chave_desktop.workshop.small_vm import interpreters
from rules.variants import VARIANTS, Variant

PROBE = Path(__file__).with_name("deduction_probe.py")
KB = 1024
# Each pair is a percentage for every level, and one for all of them together.
EXPLAINED, REACHED = (84, 90), (82, 87)
# The most that a share of the steps may be, in percent, when each guess fits.
FIRST_UNPLAIN, SUPPOSED, UNEXPLAINED = 3, 20, 12
MEDIAN, WORST = 8 * MILLION, 80 * MILLION
# This leaves 0.6 M of a slice's 2 M to the game's frame.
SLICE = 1_400_000
WORKING_HEAP = 12 * KB
# Games a level by the three players, and with guesses that fit. Then the calls that are counted:
# drawn ones, and the heaviest.
_FULL, _QUICK = (150, 600, 101, 6), (60, 150, 15, 1)

# Each import is weighed after those before it. The solver is not deduction's own.
_IMPORTS = ("rules.deduction", "chave.texts.reasons", "rules.riddles")
_WEIGH = """
import gc, micropython, sys
import chave.texts, rules.variants, rules.solver
for name in sys.argv[1:]:
    gc.collect()
    print(gc.mem_alloc())
    micropython.qstr_info()
    if name != "-":
        __import__(name)
"""


def report(interpreter: Path, scratch: Path, quick: bool) -> bool:
    """Prints the tables, and says whether every target held."""
    games, fitting, drawn, heaviest = _QUICK if quick else _FULL
    drive = compiled(scratch)
    print(
        f"Deduction: {games} games a level, by three model players. The median is over {drawn} of\n"
        f"their calls. The worst adds the {heaviest} longest, and as many from arbitrary rows.\n"
        f"The shares of steps are over {fitting} games in which each guess fits."
    )
    lines: list[Line] = []
    everything = []
    for number, variant in enumerate(VARIANTS.values(), 1):
        print(f"[{number}/{len(VARIANTS)}] {variant.id}", file=sys.stderr, flush=True)
        everything.append(found := deduction_play.coverage(variant, games))
        calls = random.Random(variant.id).sample(found.calls, drawn)
        for group in (found.calls, deduction_play.arbitrary_calls(variant, games // 3)):
            calls += sorted(group, key=lambda call: -call.slices)[:heaviest]
        costs = _costs(interpreter, drive, variant, calls, drawn)
        lines += _table(variant.id, _shares([found], 0) + kinds(variant, fitting) + costs)
    lines += _table("All levels", _shares(everything, 1) + _code(interpreter, drive))
    missed = sum(not line.held for line in lines)
    print(f"\nDeduction targets missed: {missed}" if missed else "\nEvery deduction target held.")
    return not missed


def compiled(folder: Path) -> Path:
    """Fills the folder with the rules and the texts, compiled as for the board."""
    skipped = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "lib/chave/texts", folder / "chave/texts", ignore=skipped)
    for path, index in languages.files(languages.read_all()).items():
        (folder / path.removeprefix("lib/")).write_bytes(index)
    shutil.copytree(ROOT / "hardware", folder / "hardware", ignore=skipped)
    return solver_costs.compile_rules(ROOT, folder)


def kinds(variant: Variant, games: int) -> list[Line]:
    """Gives the shares of the steps that are suppositions, or have no reason."""
    first, every = deduction_play.cards(variant, games)
    return [
        Line(
            what, f"{part / whole:.1%} of {whole:,}", f"at most {most}%", 100 * part <= most * whole
        )
        for what, part, whole, most in (
            (
                "first row: supposed or no reason",
                first["suppose"] + first["certain"],
                first.total(),
                FIRST_UNPLAIN,
            ),
            ("steps that suppose", every["suppose"], every.total(), SUPPOSED),
            ("steps with no reason", every["certain"], every.total(), UNEXPLAINED),
        )
    ]


def request(job: str, level: object, call: Call) -> Request:
    notes = call.notes
    tables = notes.placed, list(notes.slots), list(notes.least), list(notes.most)
    return job, (level, tables), call.history


def weights(interpreter: Path, drive: Path) -> dict[str, tuple[int, int]]:
    """Gives the bytes of heap and the interned names that each import adds."""
    script = drive / "weigh.py"
    script.write_text(_WEIGH)
    done = subprocess.run(
        [interpreter, script, *_IMPORTS, "-"],
        env={"MICROPYPATH": str(drive)},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise callgrind.Unavailable(f"weighing failed:\n{(done.stdout + done.stderr)[-2000:]}")
    lines = done.stdout.splitlines()
    heap = [int(line) / interpreters.heap_scale(interpreter) for line in lines[::2]]
    names = [int(line.split("n_qstr=")[1].split(",")[0]) for line in lines[1::2]]
    return {
        name: (round(heap[index + 1] - heap[index]), names[index + 1] - names[index])
        for index, name in enumerate(_IMPORTS)
    }


def _table(title: str, lines: list[Line]) -> list[Line]:
    print(f"\n{title:<34}{'measured':>28}  target", *lines, sep="\n", flush=True)
    return lines


def _shares(levels: list[Coverage], target: int) -> list[Line]:
    explained = sum(each.explained for each in levels), sum(each.news for each in levels)
    reached = sum(each.reached for each in levels), sum(each.certain for each in levels)
    return [
        Line(
            what,
            f"{part / whole:.1%} of {whole:,}",
            f"at least {least}%",
            100 * part >= least * whole,
        )
        for what, (part, whole), least in (
            ("news with a reason", explained, EXPLAINED[target]),
            ("facts reached", reached, REACHED[target]),
        )
    ]


def _costs(
    interpreter: Path, drive: Path, variant: Variant, calls: list[Call], drawn: int
) -> list[Line]:
    requests = [request("reason", variant.id, call) for call in calls]
    costs = solver_costs.instructions(drive, requests, PROBE)
    weighed = solver_costs.ask(interpreter, drive, requests[drawn - 5 :], "weigh", PROBE)
    heap = max(outcome.heap for outcome in weighed) / interpreters.heap_scale(interpreter)
    return [
        _limit("step, median", statistics.median(cost.total for cost in costs[:drawn]), MEDIAN),
        _limit("step, worst", max(cost.total for cost in costs), WORST),
        _limit("longest slice", max(max(cost.slices) for cost in costs), SLICE),
        _limit("working heap", heap, WORKING_HEAP, KB),
    ]


def _code(interpreter: Path, drive: Path) -> list[Line]:
    """The game's own budget for live heap decides whether there is room for these."""
    return [
        Line(name, f"{heap / KB:.1f} KB, {names} names")
        for name, (heap, names) in weights(interpreter, drive).items()
    ]


def _limit(what: str, value: float, limit: int, unit: int = MILLION) -> Line:
    name = "KB" if unit == KB else "M"
    return Line(
        what, f"{value / unit:.2f} {name}", f"at most {limit / unit:g} {name}", value <= limit
    )
