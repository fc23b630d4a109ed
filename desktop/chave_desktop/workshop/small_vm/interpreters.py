"""Finds the two MicroPython builds: one to weigh the heap with, one to count instructions on."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

import click

from chave_desktop.source import ROOT

# At the menu this leaves as much free as a PyGamer has. It is more than the board's heap,
# since here the stand-ins and the firmware's own names take some.
HEAP = 175 * 1024
# The game's live heap is 1.44 times as large on a 64-bit build, and compiling takes a little more.
_SCALE_FOR_64_BITS = 1.5


def for_heap() -> Path | None:
    """What tools/get-micropython.sh installs: the 32-bit build, wherever the host can run it."""
    return _find("CHAVE_MICROPYTHON", "micropython/micropython")


def required_for_heap() -> Path:
    if not (interpreter := for_heap()):
        raise click.ClickException("This needs MicroPython: run tools/get-micropython.sh.")
    return interpreter


def for_counting() -> Path | None:
    """A 64-bit build, since callgrind can't follow the 32-bit one."""
    return _find("CHAVE_MICROPYTHON64", "micropython64/bin/micropython")


@cache
def heap_scale(interpreter: Path) -> float:
    """What a heap size on the board is multiplied by to mean the same on this build."""
    widest = subprocess.check_output([interpreter, "-c", "import sys; print(sys.maxsize)"])
    return 1 if int(widest) < 1 << 32 else _SCALE_FOR_64_BITS


def _find(variable: str, in_tools: str) -> Path | None:
    for place in (os.environ.get(variable), ROOT / ".tools" / in_tools, "micropython"):
        if place and (found := shutil.which(place)):
            return Path(found).absolute()
    return None
