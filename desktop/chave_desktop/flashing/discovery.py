"""Finds the board among the computer's drives, by what is on them and not by their names."""

import ctypes
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil

from chave_desktop.flashing import Refusal, faults
from chave_desktop.flashing.board import Board, identify, is_bootloader, is_circuitpython

# FAT as Linux, macOS and Windows name it, and as WSL and ChromeOS pass it on. Other mounts are
# left alone, because one look at a network share that is down can hang for minutes.
_FILE_SYSTEMS = ("vfat", "msdos", "fat", "fuseblk", "fusefat", "fuse.fat", "lifs", "drvfs", "9p")
_LONGEST_LABEL = 261
_PAUSE = 0.5  # Seconds.


class _NoBoard(Refusal):
    """Plugging one in is all that it takes."""


def find_drive() -> Path:
    """The one drive that a board presents, whether from CircuitPython or from its bootloader."""
    candidates = _fat_drives()
    drives = [drive for drive in candidates if _is_a_board(drive)]
    if len(drives) > 1:
        names = ", ".join(f'"{drive}"' for drive in drives)
        raise Refusal(f"Found several boards: {names}. Choose one with --drive.")
    if drives:
        return drives[0]
    advice = (
        "No board found. Plug it in with a USB data cable, switch it on and wait for the "
        "CIRCUITPY drive, or name that drive with --drive."
    )
    if closed := next(filter(_is_closed_to_us, candidates), None):
        raise Refusal(f"{advice} It may be {closed}. {faults.no_permission('that drive').message}")
    raise _NoBoard(advice)


def wait_for_drive(on_waiting: Callable[[], None]) -> Path:
    with suppress(_NoBoard):
        return find_drive()
    on_waiting()
    while True:
        time.sleep(_PAUSE)
        with suppress(_NoBoard):
            return find_drive()


def wait_for(board: Board) -> Board:
    """Pauses, and goes on pausing until the board is there."""
    while True:
        time.sleep(_PAUSE)
        if found := find_again(board):
            return found


def find_again(board: Board) -> Board | None:
    """The same board, whose drive may have come back under another name."""
    for drive in (board.drive, *(_fat_drives() if board.uid else ())):
        with suppress(Refusal, OSError):
            if (found := identify(drive)).uid == board.uid:
                return found
    return None


def check_writable(drive: Path) -> None:
    everywhere = psutil.disk_partitions(all=_list_all())
    mounts = [mount for mount in everywhere if Path(mount.mountpoint) == drive.resolve()]
    options = mounts[-1].opts.split(",") if mounts else []  # The last mount covers the others.
    if {"ro", "readonly"}.intersection(options) or _nobody_can_write(drive):
        raise faults.read_only(drive)
    if not os.access(drive, os.W_OK):
        raise faults.no_permission(drive)


def _nobody_can_write(drive: Path) -> bool:
    if sys.platform == "win32":
        return False
    return not drive.stat().st_mode & 0o222 or bool(os.statvfs(drive).f_flag & os.ST_RDONLY)


def _list_all() -> bool:
    """On Windows the full list queries each network drive. Elsewhere the short one lacks 9p."""
    return sys.platform != "win32"


def _fat_drives() -> list[Path]:
    drives: dict[str, Path] = {}
    for mount in psutil.disk_partitions(all=_list_all()):
        if mount.fstype.lower().startswith(_FILE_SYSTEMS):
            # One device mounted in two places is still one board.
            device = mount.device if mount.device.startswith("/dev/") else mount.mountpoint
            drives.setdefault(device, Path(mount.mountpoint))
        if mount.fstype == "9p":
            # ChromeOS has one mount for all that it shares, with a folder for each USB drive.
            with suppress(OSError):
                shared = sorted(Path(mount.mountpoint, "removable").iterdir())
                drives |= {str(folder): folder for folder in shared}
    return list(drives.values())


def _is_a_board(drive: Path) -> bool:
    with suppress(OSError):
        if is_circuitpython(drive) or is_bootloader(drive):
            return True
    # A board that can't be read, or has lost its boot_out.txt, deserves better than "no board".
    return _label(drive).startswith("CIRCUITPY")


def _label(drive: Path) -> str:
    """Windows knows a drive by a letter. Other systems name its folder after its label."""
    if sys.platform == "win32":
        label = ctypes.create_unicode_buffer(_LONGEST_LABEL)
        ask = ctypes.windll.kernel32.GetVolumeInformationW
        ask(os.path.join(drive, ""), label, len(label), None, None, None, None, 0)
        return label.value
    return drive.name


def _is_closed_to_us(drive: Path) -> bool:
    # The partition that a PC starts from is FAT too, and is usually the superuser's alone.
    if {"boot", "efi"}.intersection(part.lower() for part in drive.parts):
        return False
    try:
        os.listdir(drive)
    except OSError as error:
        return isinstance(error, PermissionError)
    return False
