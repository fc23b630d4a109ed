"""Whether a plan fits. FAT gives out room in whole clusters, to folders as well as to files."""

import os
import shutil
import sys
from pathlib import Path

from chave_desktop.flashing import Refusal
from chave_desktop.flashing.steps import Delete, Step, Write

_FIRMWARE_CLUSTER = 1024  # As CircuitPython formats these boards.
_FOR_FOLDERS = 32 * 1024  # A cluster each, and about 100 bytes for each name in them.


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
    """The most that the plan adds to the drive at any one time, with a margin if it adds any."""
    added = peak = 0
    for step in steps:
        if isinstance(step, Delete):
            added -= _round_up((drive / step.path).lstat().st_size, cluster)
        elif isinstance(step, Write):
            added += _round_up(len(step.contents), cluster)
        peak = max(peak, added)
    return peak + _FOR_FOLDERS if peak else 0


def _round_up(amount: int, unit: int) -> int:
    return -(-amount // unit) * unit
