"""Finds the board among the computer's drives, by what is on them and not by their names."""

import os
from pathlib import Path

import psutil

from chave_desktop.flashing import Refusal
from chave_desktop.flashing.board import is_bootloader, is_circuitpython

# FAT as Linux, macOS and Windows name it, and as WSL and ChromeOS pass it on. Other mounts are
# left alone, because one look at a network share that is down can hang for minutes.
_FILE_SYSTEMS = ("vfat", "msdos", "fat", "fuseblk", "fusefat", "fuse.fat", "lifs", "drvfs", "9p")


def find_drive() -> Path:
    """The one drive that a board presents, whether from CircuitPython or from its bootloader."""
    drives = [drive for drive in _fat_drives() if _is_a_board(drive)]
    if not drives:
        raise Refusal(
            "No board found. Plug it in with a USB data cable, switch it on and wait for the "
            "CIRCUITPY drive, or name that drive with --drive."
        )
    if len(drives) > 1:
        names = ", ".join(f'"{drive}"' for drive in drives)
        raise Refusal(f"Found several boards: {names}. Choose one with --drive.")
    return drives[0]


def check_writable(drive: Path) -> None:
    mounts = [m for m in psutil.disk_partitions(all=True) if Path(m.mountpoint) == drive.resolve()]
    options = mounts[-1].opts.split(",") if mounts else []  # The last mount covers the others.
    # The superuser passes os.access whatever the mode says, so the mode is checked as well.
    allowed = os.access(drive, os.W_OK) and (os.name == "nt" or drive.stat().st_mode & 0o222)
    if not allowed or {"ro", "readonly"}.intersection(options):
        raise read_only(drive)


def read_only(drive: Path) -> Refusal:
    return Refusal(
        f"{drive} is read-only. Start the board in safe mode, which skips its boot.py: "
        "press reset twice, about a second apart. Then run this again."
    )


def _fat_drives() -> list[Path]:
    drives: dict[str, Path] = {}
    for mount in psutil.disk_partitions(all=True):
        if mount.fstype.lower().startswith(_FILE_SYSTEMS):
            # One device mounted in two places is still one board.
            device = mount.device if mount.device.startswith("/dev/") else mount.mountpoint
            drives.setdefault(device, Path(mount.mountpoint))
    return list(drives.values())


def _is_a_board(drive: Path) -> bool:
    # A board whose boot_out.txt was deleted still deserves better advice than "no board".
    return is_circuitpython(drive) or is_bootloader(drive) or drive.name.startswith("CIRCUITPY")
