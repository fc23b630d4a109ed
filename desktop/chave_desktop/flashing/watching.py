"""Flashes again whenever a file of the clone changes.

The firmware stops the game at the first write, and starts code.py 750 ms after the last. A plan
deletes code.py first and writes it last, so a longer pause on the way finds nothing to start.
"""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import watchfiles

from chave_desktop import source
from chave_desktop.flashing import (
    Refusal,
    advice,
    compiling,
    console,
    description,
    discovery,
    faults,
    install,
    payload,
    rubbish,
)
from chave_desktop.flashing.board import Board, check_supported
from chave_desktop.flashing.rebuilding import build_afresh
from chave_desktop.flashing.room import check_room
from chave_desktop.flashing.steps import Step, Write

_INPUTS = (*payload.START_FILES, *payload.PACKAGES, "desktop")
_GLANCE_MS = 500  # Between two looks at whether the board is there.
_NO_LITTER = watchfiles.DefaultFilter()


def watch(board: Board) -> None:
    """Goes on until Ctrl-C."""
    game: dict[str, bytes] = {}  # The last build that worked.
    plugged_in = True
    for edited in _edits():
        built = _rebuild() if edited else None
        game = built or game
        found = discovery.find_again(board)
        if plugged_in != bool(found):
            console.say("The board is back." if found else "The board has gone. Waiting for it.")
        # A board that has been away may have missed an edit, or left in the middle of a flash.
        if found and game and (built or not plugged_in):
            _update(found, game)
        plugged_in = bool(found)


def _edits() -> Iterator[bool]:
    """Whether to build: at first, and after a change. No change is missed during a flash."""
    batches = watchfiles.watch(
        source.ROOT,
        watch_filter=_is_an_input,
        rust_timeout=_GLANCE_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    next(batches)  # This starts the watcher.
    yield True
    yield from map(bool, batches)


def _is_an_input(change: watchfiles.Change, path: str) -> bool:
    inside = Path(path).relative_to(source.ROOT)
    return any(map(inside.is_relative_to, _INPUTS)) and _NO_LITTER(change, str(inside))


def _rebuild() -> dict[str, bytes] | None:
    try:
        return build_afresh() | payload.AUTORELOAD
    except Refusal as slip:
        console.complain(slip)
        return None


def _update(board: Board, game: dict[str, bytes]) -> None:
    try:
        with faults.reading(board.drive):
            check_supported(board)
            rubbish.check_everywhere(board.drive)
            discovery.check_writable(board.drive)
            game = game | compiling.driver(description.of(board).driver)
            steps = install.installation(board.drive, game, compiling.source_forms())
            check_room(board.drive, steps)
        with _finishing_first():
            console.carry_out(board.drive, steps)
            console.report_installation(steps, _what_next(steps, advice.restart(board.drive)))
    except Refusal as refusal:
        console.complain(refusal)


def _what_next(steps: list[Step], restart: str) -> str:
    written = {step.path for step in steps if isinstance(step, Write)}
    if not written.isdisjoint(payload.AUTORELOAD):
        return f"Now {restart} once. After that it reloads by itself."
    if payload.BOOT in written:
        return f"Now {restart}: a reload doesn't run {payload.BOOT}."
    return "The board reloads."


@contextmanager
def _finishing_first() -> Iterator[None]:
    """Puts off one Ctrl-C until the board has a whole game. A second one acts at once."""
    interrupted = False

    def put_off(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        signal.signal(signal.SIGINT, usual)

    usual = signal.signal(signal.SIGINT, put_off)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if interrupted:
            raise KeyboardInterrupt
