"""`chave bench --firmware`: runs the walks and the cut test side by side, and prints them."""

import multiprocessing
import tempfile
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from functools import partial
from pathlib import Path

from PIL import Image

from chave_desktop.workshop.bench import budgets, game, lives, scenes, table, walks
from chave_desktop.workshop.bench.cuts import Outcome
from chave_desktop.workshop.bench.walks import Findings, Walk
from chave_desktop.workshop.emulator import drive
from chave_desktop.workshop.emulator.firmware import Firmware

Legs = dict[str, tuple[bool, Callable[[Walk], None]]]  # Whether the tables are full, and the way.

_WALKS: Legs = {
    table.FULL: (True, walks.whole_tour),
    table.EMPTY: (False, walks.whole_tour),
    table.HURRY: (True, walks.in_a_hurry),
}
_QUICK_WALKS: Legs = {
    table.HURRY: (True, partial(walks.in_a_hurry, games=1, rows=1)),
    table.FULL: (True, walks.short_tour),
    table.EMPTY: (False, walks.short_tour),
}
_EFFORT, _QUICK_EFFORT = lives.Effort(cuts=30, power_ons=4), lives.Effort(cuts=10, power_ons=1)


def report(path: Path, only: str | None, quick: bool) -> bool:
    firmware = Firmware(path)
    blank = drive.formatted(firmware)
    image, held = drive.flashed(blank), True
    # A forked worker has the board's packages on its path, as this process has.
    pool = ProcessPoolExecutor(mp_context=multiprocessing.get_context("fork"))
    try:
        legs = {} if only == "cuts" else (_QUICK_WALKS if quick else _WALKS)
        walked = {name: pool.submit(walks.measure, firmware, image, *legs[name]) for name in legs}
        cutting = [] if only == "waits" else _start_cutting(pool, firmware, blank, image, quick)
        if walked:
            print(budgets.heading(f"CircuitPython {firmware.release}, emulated"), flush=True)
            held &= _print_table({name: job.result() for name, job in walked.items()}, firmware)
        if cutting:
            held &= _print_outcomes(cutting)
    finally:
        pool.shutdown(cancel_futures=True)
    return held


def _start_cutting(
    pool: Executor, firmware: Firmware, blank: bytes, image: bytes, quick: bool
) -> list[Future[list[Outcome]]]:
    if quick:
        return [pool.submit(lives.live, firmware, image, lives.FULL, _QUICK_EFFORT, brief=True)]
    jobs = [
        pool.submit(lives.live, firmware, image, life, _EFFORT, brief=False)
        for life in (lives.EMPTY, lives.FULL, lives.FOREIGN)
    ]
    return jobs + [pool.submit(scenes.act, firmware, blank, name) for name in scenes.SCENES]


def _print_outcomes(jobs: list[Future[list[Outcome]]]) -> bool:
    print(
        f"{'Power cuts, and how many were switched on again':<52}{'cuts':>5}{'on':>5}", flush=True
    )
    outcomes = []
    for job in jobs:
        outcomes += job.result()
        print(*job.result(), sep="\n", flush=True)
    print(f"{sum(outcome.cuts for outcome in outcomes):,} cuts in all.")
    _keep({f"{one.what}, {cut}": odd for one in outcomes for cut, odd in one.odd.items()})
    return not any(outcome.faults for outcome in outcomes)


def _print_table(found: Mapping[str, Findings], firmware: Firmware) -> bool:
    with tempfile.TemporaryDirectory() as state:
        rows = list(table.rows(found, game.drive_bytes(Path(state)), firmware.version[0]))
    print(*rows, sep="\n", flush=True)
    stops = [f"The walk {name} ended early. {w.stopped}" for name, w in found.items() if w.stopped]
    for stop in stops:
        print(stop)
    _keep(
        {
            f"{walk}-{name}-{side}": picture
            for walk, findings in found.items()
            for name, *pictures in findings.differing
            for side, picture in zip(("simulator", "firmware"), pictures, strict=True)
        }
    )
    return not stops and all(row.held for row in rows)


def _keep(pictures: Mapping[str, Image.Image]) -> None:
    if pictures:
        folder = Path(tempfile.mkdtemp(prefix="chave-bench-"))
        for name, picture in pictures.items():
            picture.save(folder / f"{name}.png")
        print(f"The odd pictures are in {folder}", flush=True)
