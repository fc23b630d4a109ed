"""What the game costs on MicroPython: heap on the 32-bit build, instructions on the 64-bit one."""

import ast
import shutil
from dataclasses import dataclass
from pathlib import Path

from chave_desktop.autoplay.fullest import fullest_state
from chave_desktop.autoplay.player import View
from chave_desktop.autoplay.tour import tour
from chave_desktop.bench import callgrind
from chave_desktop.small_vm import interpreters
from chave_desktop.small_vm.player import HEAP, RUNNER, SmallPlayer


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
    cursor: tuple[int, str]
    solver_slice: tuple[int, str]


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
    # Every other stretch is the script's own. It first sees the game after the second frame.
    first, *costs = code.stretches[1::2]
    frames = [ast.literal_eval(line.removeprefix("= ")) for line in code.output.splitlines()]
    views = [View(*frame[2]) for frame in frames]
    menu = [view.screen for view in views].index("menu")
    worst = dict.fromkeys(("screen", "cursor", "slice"), (0, ""))
    for index in range(menu + 1, len(frames)):
        (pressed_at, modules, _), now = frames[index - 1], frames[index]
        before, after = views[index - 1 : index + 1]
        kind = _kind(before, after, pressed=now[0] != pressed_at, compiled=now[1] > modules)
        worst[kind] = max(worst[kind], (costs[index], f"{before.screen} to {after.screen}"))
    power_on = boot.stretches[1] + first + sum(costs[: menu + 1])
    return Instructions(power_on, worst["screen"], worst["cursor"], worst["slice"])


def _kind(before: View, after: View, pressed: bool, compiled: bool) -> str:
    """Any frame that is neither a cursor's nor a slice has the budget of a change of screen."""
    if compiled or (before.screen, before.mode, before.rows) != (
        after.screen,
        after.mode,
        after.rows,
    ):
        return "screen"
    if not pressed:
        return "slice" if before.busy else "screen"
    changes = sum(old != new for old, new in zip(before.draft, after.draft, strict=False))
    return "cursor" if changes == 1 or (not changes and before.slot != after.slot) else "screen"


def _count(state: Path, module: str, inputs: str) -> callgrind.Counted:
    counter = interpreters.for_counting()
    assert counter
    return callgrind.run(
        RUNNER,
        [module, str(state / "nvm.bin"), "1", "count"],
        path=[RUNNER.parent],
        cwd=state / "CIRCUITPY",
        heapsize=int(HEAP * interpreters.heap_scale(counter)),
        stdin=inputs,
    )
