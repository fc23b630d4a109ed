"""Runs an unmodified CircuitPython firmware for the PyGamer on an emulated SAMD51J19.

The heap, the stacks and the pixels are the firmware's own, and times are a model. The RTC and USB
are the only interrupts, and no sound is played. Only this module works without the extra.
"""

import shutil
import sys
from importlib.util import find_spec

import click


class Unusable(click.ClickException):
    """The firmware can't be run or measured. The message says why."""


def missing() -> str | None:
    """What must be installed before a firmware can run, if anything."""
    if sys.platform != "linux":
        return "the emulator needs Linux"
    if not (find_spec("unicorn") and find_spec("elftools")):
        return "the emulator needs Chave's firmware extra: in a clone, pip install '.[firmware]'"
    if not shutil.which("cc"):
        return "the emulator needs a C compiler, as cc"
    if not shutil.which("mcopy"):
        return "the emulator needs mtools"
    return None
