"""Checks that the places which the simulator is told to write in hold nothing of anyone else's."""

import os
from contextlib import suppress
from pathlib import Path

import click

from chave.save.record import MAGIC
from chave_desktop.flashing.board import is_bootloader, is_circuitpython
from chave_desktop.flashing.listing import Listing, is_blank, is_litter
from chave_desktop.simulator.circuit import Circuit
from chave_desktop.simulator.firmware.flash import NVM, NVM_SIZE

LOCK = "play.lock"
_SIGNATURES = {"PNG": (b"\x89PNG\r\n\x1a\n",), "GIF": (b"GIF87a", b"GIF89a")}


def check_picture(path: Path, kind: str) -> None:
    """A picture may replace one of its own kind, or an empty file such as `mktemp` makes."""
    if not path.parent.is_dir():
        raise click.ClickException(f"There is no folder {path.parent} for {path.name}.")
    if path.is_file() and (start := _start(path, 8)) and not start.startswith(_SIGNATURES[kind]):
        raise click.ClickException(f"{path} exists and is not a {kind}. Choose another name.")


def check_state(state: Path) -> None:
    if cause := _drive_at_risk(state) or _file_at_risk(state):
        raise click.ClickException(
            f"The simulator can't keep its memory in {state}: {cause}. "
            "Give --state a new or empty folder."
        )


def _drive_at_risk(state: Path) -> str | None:
    folder, drive = Path(os.path.realpath(state)), Circuit(state).drive
    if _is_a_board(folder) or (folder.name == drive.name and _has_the_game(folder)):
        return "that is a board's drive"
    for outer in folder.parents:
        # A stray boot_out.txt in the home folder doesn't make that a board.
        if (os.path.ismount(outer) or _has_the_game(outer)) and _is_a_board(outer):
            return f"that is on the board's drive {outer}"
    in_use = _has_the_game(drive) or not state.is_dir()
    for inner in [drive, *([] if in_use else sorted(state.iterdir()))]:
        if _is_a_board(inner) or (inner == drive and os.path.ismount(inner)):
            return f"{inner} is a real board's drive, or a copy of one"
    return None


def _file_at_risk(state: Path) -> str | None:
    drive, nvm, lock = Circuit(state).drive, state / NVM, state / LOCK
    in_use = _has_the_game(drive)
    if drive.is_dir() and not in_use:
        for path in Listing(drive).files:
            if not path.lower().startswith("saves/") and not is_litter(path):
                return f"{drive / path} is not Chave's"
    if nvm.exists() and not (nvm.is_file() and _is_our_nvm(_start(nvm, NVM_SIZE + 1), in_use)):
        return f"{nvm} is not Chave's"
    if not in_use and lock.is_file() and lock.stat().st_size:  # filelock 3 would empty it.
        return f"{lock} is not Chave's"
    return None


def _is_our_nvm(contents: bytes, in_use: bool) -> bool:
    """Beside the simulator's own drive it may hold anything, as it does after a power cut."""
    return len(contents) <= NVM_SIZE and (
        in_use or is_blank(contents) or contents.startswith(MAGIC)
    )


def _is_a_board(folder: Path) -> bool:
    with suppress(OSError):
        return is_circuitpython(folder) or is_bootloader(folder)
    return False


def _has_the_game(folder: Path) -> bool:
    return os.path.isdir(folder / "lib/chave")


def _start(file: Path, size: int) -> bytes:
    with file.open("rb") as opened:
        return opened.read(size)
