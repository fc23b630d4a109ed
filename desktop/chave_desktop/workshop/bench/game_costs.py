"""What the game costs on MicroPython: heap on the 32-bit build, instructions on the 64-bit one."""

import ast
import shutil
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from chave_desktop.workshop.autoplay.fullest import fullest_state
from chave_desktop.workshop.autoplay.player import View
from chave_desktop.workshop.autoplay.tour import tour
from chave_desktop.workshop.bench import callgrind
from chave_desktop.workshop.small_vm import interpreters
from chave_desktop.workshop.small_vm.player import INSIDE, SmallPlayer


@dataclass(frozen=True)
class Heap:
    playing: int
    thinking: int
    growth: int


@dataclass(frozen=True)
class Instructions:
    """The worst of each kind of frame, and where it was."""

    power_on: int
    screen: tuple[int, str]
    after_refresh: tuple[int, str]
    compiling: tuple[int, str]
    cursor: tuple[int, str]
    solver_slice: tuple[int, str]


@dataclass(frozen=True)
class _Frame:
    cost: int
    after_refresh: int  # The part of the cost that comes once the screen is up: mostly saving.
    pressed_at: int
    modules: int  # How many are loaded, or 0 if none is the solver's.
    view: View


def heap(interpreter: Path, state: Path) -> Heap:
    """Over the tour, with the fullest save, and then over ten more games."""
    with SmallPlayer(interpreter, fullest_state(state), meter="heap") as player:
        for _ in tour(player):
            pass
        most, after_each_game = player.weigh(), []
        for _ in range(12):
            player.choose("classic")
            player.send(player.view.secret)
            player.keys("b")
            player.wait(2000)
            after_each_game.append(player.weigh().now)
    # The collector is conservative, so a stale pointer can keep a block or two for a while.
    growth = min(after_each_game[-2:]) - max(after_each_game[:2])
    scale = interpreters.heap_scale(interpreter)
    return Heap(int(most.playing / scale), int(most.thinking / scale), max(0, growth))


def instructions(interpreter: Path, state: Path) -> Instructions:
    """Plays the tour, then plays its presses again under callgrind, from the same save."""
    shutil.copytree(fullest_state(state / "recorded"), state / "counted")
    with SmallPlayer(interpreter, state / "recorded") as player:
        for _ in tour(player):
            pass
    boot = _count(state / "counted", "boot", "")
    code = _count(state / "counted", "code", "".join(player.inputs))
    frames = _frames(code)
    worst = dict.fromkeys(("screen", "after", "compiling", "cursor", "slice"), (0, ""))
    for before, frame in pairwise(frames[1:]):
        where = f"{before.view.screen} to {frame.view.screen}"
        kind = _kind(before, frame)
        if kind == "screen":
            worst["after"] = max(worst["after"], (frame.after_refresh, where))
        cost = frame.cost - frame.after_refresh * (kind == "screen")
        worst[kind] = max(worst[kind], (cost, where))
    # The first stretch of each script is its own start. The next ends at the first refresh.
    power_on = boot.stretches[1] + code.stretches[1]
    return Instructions(power_on, *worst.values())


def _frames(counted: callgrind.Counted) -> list[_Frame]:
    """The first one starts at power-on, and has no view."""
    frames, parts = [], []
    # Every other stretch is the script's own.
    for cost, line in zip(counted.stretches[1::2], counted.output.splitlines(), strict=True):
        parts.append(cost)
        if (ending := ast.literal_eval(line.removeprefix("= "))) is not None:
            pressed_at, modules, fields = ending or (0, 0, ("",) * len(View._fields))
            after_refresh = parts[-1] if len(parts) > 1 else 0
            frames.append(_Frame(sum(parts), after_refresh, pressed_at, modules, View(*fields)))
            parts = []
    return frames


def _kind(earlier: _Frame, frame: _Frame) -> str:
    """A frame of no particular kind counts as a change of screen."""
    before, after = earlier.view, frame.view
    if (before.screen, before.mode, before.rows) != (after.screen, after.mode, after.rows):
        return "screen"
    if frame.pressed_at == earlier.pressed_at:
        if not before.busy:
            return "screen"
        return "slice" if 0 < earlier.modules >= frame.modules else "compiling"
    changes = sum(old != new for old, new in zip(before.draft, after.draft, strict=False))
    return "cursor" if changes == 1 or (not changes and before.slot != after.slot) else "screen"


def _count(state: Path, module: str, inputs: str) -> callgrind.Counted:
    return callgrind.run(
        INSIDE / "run.py",
        [module, str(state / "nvm.bin"), "1", "count"],
        path=[INSIDE],
        cwd=state / "CIRCUITPY",
        heapsize=callgrind.scaled(interpreters.HEAP),
        stdin=inputs,
    )
