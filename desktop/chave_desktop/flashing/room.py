"""Whether a plan fits. FAT gives out room in whole clusters, to folders as well as to files."""

import os
import shutil
import sys
from collections import Counter
from pathlib import Path

from chave_desktop.flashing import Refusal
from chave_desktop.flashing.listing import parents
from chave_desktop.flashing.steps import Delete, Move, Step, Write

_FIRMWARE_CLUSTER = 1024  # As CircuitPython formats these boards.
_ENTRY = 32  # Bytes in a folder for a short name, and again for every 13 letters of a long one.


def check_room(drive: Path, steps: list[Step]) -> None:
    needed, free = bytes_needed(drive, steps, cluster_size(drive)), shutil.disk_usage(drive).free
    if needed > free:
        raise Refusal(
            f"Too little room on {drive}: the game needs {_round_up(needed, 1024) // 1024} KB "
            f"and {free // 1024} KB are free. Move some files off it and empty its wastebasket."
        )


def cluster_size(drive: Path) -> int:
    if sys.platform == "win32":
        return _FIRMWARE_CLUSTER
    return os.statvfs(drive).f_frsize or _FIRMWARE_CLUSTER


def bytes_needed(drive: Path, steps: list[Step], cluster: int) -> int:
    """The most that the plan adds to the drive at any one time."""
    entries: Counter[str] = Counter()
    in_files = peak = 0
    for step in steps:
        if isinstance(step, Delete):
            in_files -= _round_up((drive / step.path).lstat().st_size, cluster)
            entries[_folder(step.path)] -= _entry_size(step.path)
        elif isinstance(step, Write):
            in_files += _round_up(len(step.contents), cluster)
            _enter(drive, step.path, entries)
        elif isinstance(step, Move):
            _enter(drive, step.destination, entries)
        # The root folder has a fixed area of its own.
        growth = [size for folder, size in entries.items() if folder and size > 0]
        peak = max(peak, in_files + sum(_round_up(size, cluster) for size in growth))
    return peak


def _enter(drive: Path, path: str, entries: Counter[str]) -> None:
    for folder in parents(path):
        if folder not in entries and not (drive / folder).is_dir():
            entries[_folder(folder)] += _entry_size(folder)
            entries[folder] = 2 * _ENTRY  # For "." and "..".
    entries[_folder(path)] += _entry_size(path)


def _folder(path: str) -> str:
    return path.rpartition("/")[0]


def _entry_size(path: str) -> int:
    return _ENTRY * (1 + _round_up(len(path.rpartition("/")[2]), 13) // 13)


def _round_up(amount: int, unit: int) -> int:
    return -(-amount // unit) * unit
