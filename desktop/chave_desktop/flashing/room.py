"""Whether a plan fits. FAT gives out room in whole clusters, to folders as well as to files."""

import os
import shutil
import sys
from pathlib import Path

from chave_desktop.flashing import Refusal
from chave_desktop.flashing.board import identify
from chave_desktop.flashing.steps import Delete, Replace, Step, Write
from chave_desktop.models import MODELS

_USUAL_CLUSTER = 1024
_FOR_FOLDERS = 32 * 1024  # A cluster each, and about 100 bytes for each name in them.


def check_room(drive: Path, steps: list[Step]) -> None:
    needed, usage = bytes_needed(drive, steps, cluster_size(drive)), shutil.disk_usage(drive)
    if needed <= usage.free:
        return
    lack = f"Too little room on {drive}: the game needs {_round_up(needed, 1024) // 1024} KB and"
    if needed > usage.total:
        raise Refusal(f"{lack} the whole drive has {usage.total // 1024}. Use another board.")
    remedy = "Move some files off it and empty its wastebasket"
    raise Refusal(f"{lack} {usage.free // 1024} KB are free. {remedy}.")


def cluster_size(drive: Path) -> int:
    if sys.platform == "win32":
        model = MODELS.get(identify(drive).id)
        return model.cluster if model else _USUAL_CLUSTER
    return os.statvfs(drive).f_frsize or _USUAL_CLUSTER


def bytes_needed(drive: Path, steps: list[Step], cluster: int) -> int:
    """The most that the plan adds to the drive at any one time, with a margin if it adds any."""
    added = peak = 0
    for step in steps:
        if isinstance(step, Delete):
            added -= _round_up((drive / step.path).lstat().st_size, cluster)
        elif isinstance(step, Write | Replace):
            added += _round_up(len(step.contents), cluster)
        peak = max(peak, added)
    return peak + _FOR_FOLDERS if peak else 0


def _round_up(amount: int, unit: int) -> int:
    return -(-amount // unit) * unit
