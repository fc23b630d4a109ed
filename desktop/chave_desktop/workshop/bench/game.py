"""The game's part of `chave bench` that needs no firmware."""

from collections.abc import Iterator
from pathlib import Path

from chave_desktop.workshop.autoplay.fullest import fullest_state
from chave_desktop.workshop.autoplay.simulated import flashed
from chave_desktop.workshop.autoplay.tour import take_every_lesson, tour
from chave_desktop.workshop.bench import budgets, game_drawing
from chave_desktop.workshop.bench.budgets import Row
from chave_desktop.workshop.small_vm.player import SmallPlayer


def report(interpreter: Path, scratch: Path) -> bool:
    print(budgets.heading("The game"))
    held = True
    for row in _rows(interpreter, scratch):
        print(row, flush=True)
        held &= row.held
    return held


def drive_bytes(state: Path) -> int:
    """The flashed drive with its save, in clusters of 1 KB. A folder takes one."""
    paths = (flashed(state, compiled=True) / "CIRCUITPY").rglob("*")
    return sum(1024 * (-(-p.stat().st_size // 1024) if p.is_file() else 1) for p in paths)


def heap_growth(interpreter: Path, state: Path) -> int:
    """Over ten games, after the tour and every lesson. A MemoryError comes as Crashed."""
    with SmallPlayer(interpreter, fullest_state(state, compiled=True)) as player:
        for _ in tour(player):
            pass
        take_every_lesson(player)
        after_each_game = []
        for _ in range(12):
            player.start("classic")
            player.play(player.view.secret)
            player.keys("b")
            after_each_game.append(player.weigh().now)
    # The collector is conservative, so a stale pointer can keep a block or two for a while.
    return max(0, min(after_each_game[-2:]) - max(after_each_game[:2]))


def _rows(interpreter: Path, scratch: Path) -> Iterator[Row]:
    yield Row("The drive, with the save", drive_bytes(scratch / "drive"), budgets.DRIVE, "KB")
    sent = game_drawing.cursor_bytes(scratch / "cursor")
    yield Row("Cursor or colour, pixel bytes", sent, budgets.CURSOR_BYTES)
    sent = game_drawing.list_bytes(scratch / "list")
    yield Row("Step in a list, pixel bytes", sent, budgets.LIST_BYTES)
    sent, screen = game_drawing.animation_bytes(scratch / "animation")
    yield Row("Frame of an animation, pixel bytes", sent, budgets.ANIMATION_BYTES, where=screen)
    yield Row("Refreshes in ten idle seconds", game_drawing.idle_refreshes(scratch / "idle"), 0)
    yield Row("Growth of the small VM's heap, bytes", heap_growth(interpreter, scratch / "heap"), 0)
