"""What the game costs on MicroPython: heap on the 32-bit build, instructions on the 64-bit one."""

import ast
import re
import shutil
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from chave_desktop.workshop.autoplay.fullest import fullest_state
from chave_desktop.workshop.autoplay.player import View
from chave_desktop.workshop.autoplay.simulated import flashed
from chave_desktop.workshop.autoplay.tour import take_every_lesson, tour
from chave_desktop.workshop.bench import callgrind
from chave_desktop.workshop.small_vm import interpreters
from chave_desktop.workshop.small_vm.player import INSIDE, Crashed, SmallPlayer, runnable_drive


@dataclass(frozen=True)
class Heap:
    playing: int
    thinking: int
    growth: int


class Cost(NamedTuple):
    instructions: int
    where: str


@dataclass
class _Frame:
    """What one turn of the loop cost, in all and by the events in it."""

    total: int = 0
    to_refresh: int = 0
    saving: int = 0
    opened: bool = False
    pressed_at: int = 0
    modules: int = 0
    view: View | None = None


def heap(interpreter: Path, state: Path) -> Heap:
    """Over the tour and every lesson, with the fullest save, and then over ten more games."""
    with SmallPlayer(interpreter, fullest_state(state, compiled=True), meter="heap") as player:
        for _ in tour(player):
            pass
        take_every_lesson(player)
        most, after_each_game = player.weigh(), []
        for _ in range(12):
            player.start("classic")
            player.play(player.view.secret)
            player.keys("b")
            after_each_game.append(player.weigh().now)
    # The collector is conservative, so a stale pointer can keep a block or two for a while.
    growth = min(after_each_game[-2:]) - max(after_each_game[:2])
    scale = interpreters.heap_scale(interpreter)
    return Heap(int(most.playing / scale), int(most.thinking / scale), max(0, growth))


def instructions(interpreter: Path, state: Path) -> dict[str, list[Cost]]:
    """Plays the tour, then its presses again under callgrind. Gives each kind's costs, sorted."""
    shutil.copytree(fullest_state(state / "recorded", compiled=True), state / "counted")
    with SmallPlayer(interpreter, state / "recorded") as player:
        for _ in tour(player):
            pass
    boot = _count(state / "counted", "boot", "")
    frames = _frames(_count(state / "counted", "code", "".join(player.inputs)))
    first = next(index for index, frame in enumerate(frames) if frame.to_refresh)
    # The first stretch of each script is its own start.
    power_on = boot.stretches[1] + sum(frame.total for frame in frames[:first])
    costs = defaultdict(list, {"power-on": [Cost(power_on + frames[first].to_refresh, "")]})
    for before, frame in pairwise(frames[first:]):
        assert before.view and frame.view
        where, kind = f"{before.view.screen} to {frame.view.screen}", _kind(before, frame)
        costs[kind].append(Cost(frame.to_refresh if kind == "screen" else frame.total, where))
        if frame.saving:
            costs["saving"].append(Cost(frame.saving, where))
    return {kind: sorted(found) for kind, found in costs.items()}


def _frames(counted: callgrind.Counted) -> list[_Frame]:
    frames = [_Frame()]
    # Every other stretch is the script's own.
    for cost, line in zip(counted.stretches[1::2], counted.output.splitlines(), strict=True):
        frame, event = frames[-1], ast.literal_eval(line.removeprefix("= "))
        frame.total += cost
        if event == "refresh":
            frame.to_refresh = frame.total
        elif event == "/save":
            frame.saving += cost
        elif event == "open":
            frame.opened = True
        elif isinstance(event, tuple):
            frame.pressed_at, frame.modules = event[:2]
            frame.view = View(*event[2])
            if frame.to_refresh or not frame.opened:  # A screen with a card is shown a frame later.
                frames.append(_Frame())
    return frames[:-1]


def _kind(earlier: _Frame, frame: _Frame) -> str:
    before, after = earlier.view, frame.view
    assert before and after
    if frame.opened:
        return "screen"
    pressed = frame.pressed_at != earlier.pressed_at
    if before.animating and not pressed:
        return "animation"
    if (before.mode, before.rows) != (after.mode, after.rows):
        return "other"
    if not pressed:
        if frame.modules != earlier.modules:
            return "loading"
        return "slice" if before.job == after.job != 0 else "other"
    if after.screen == "trying":  # There a peg may complete a task, and bring the next card.
        return "other"
    changes = sum(old != new for old, new in zip(before.draft, after.draft, strict=False))
    return "cursor" if changes == 1 or (not changes and before.slot != after.slot) else "other"


def _count(state: Path, module: str, inputs: str) -> callgrind.Counted:
    return callgrind.run(
        INSIDE / "run.py",
        [module, str(state / "nvm.bin"), "1", "count", "pygamer"],
        path=[INSIDE],
        cwd=runnable_drive(state),
        heapsize=callgrind.scaled(interpreters.HEAP),
        stdin=inputs,
    )


def interned_names(interpreter: Path, state: Path) -> int:
    """With every module loaded, and every letter of the font drawn."""
    drive = flashed(state, compiled=True) / "CIRCUITPY"
    modules = [
        ".".join(path.relative_to(drive).with_suffix("").parts).removeprefix("lib.")
        for path in drive.rglob("*.mpy")
    ]
    script = [f"import {name.removesuffix('.__init__')}" for name in sorted(modules)]
    script += ["list(hardware.letters.OTHERS.decode()), list(map(chr, range(32, 127)))"]
    script += ["import micropython; micropython.qstr_info()"]
    (drive / "code.py").write_text("\n".join(script))
    try:
        with SmallPlayer(interpreter, state, heap=10**6):
            pass
    except Crashed as printed:
        if found := re.search(r"n_qstr=(\d+)", str(printed)):
            return int(found[1])
        raise
    raise Crashed("The names were not printed.")
