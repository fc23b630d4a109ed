"""Keeps boot_out.txt as the firmware would write it.

At each reset the firmware compares that file with what it has just printed, and writes it again if
they differ. That goes through the FAT, whose sector also holds the boot sector, so a power cut at
that moment can cost the whole drive. The lines that name the board are never touched here.
"""

import os
import re

from chave_desktop.flashing.board import BOOT_OUT
from chave_desktop.flashing.listing import Listing
from chave_desktop.flashing.steps import Amend, Step

_HEADING = re.compile(rb"Adafruit CircuitPython .*\r\nBoard ID:.*\r\nUID:[0-9A-F]+\r\n")
# The firmware's language shows only in this word, which it prints before running any boot.py.
_ANNOUNCEMENT = re.compile(rb"boot\.(?:py|txt)([^\r\n]+:\r\n)")
_IN_ENGLISH = b" output:\r\n"
_STALE = b"Chave is waiting for a reset.\r\n"


def for_a_silent_boot_py(listing: Listing) -> list[Step]:
    contents = _read(listing)
    if not (heading := _HEADING.match(contents)):
        return []
    announced = _ANNOUNCEMENT.match(contents, heading.end())
    return _change(listing, heading[0] + b"boot.py" + (announced[1] if announced else _IN_ENGLISH))


def for_no_boot_py(listing: Listing) -> list[Step]:
    heading = _HEADING.match(_read(listing))
    return _change(listing, heading[0]) if heading else []


def make_stale(listing: Listing) -> list[Step]:
    """Adds a line that the next reset will take away, once boot.py has run to its end."""
    return [] if is_stale(listing) else _change(listing, _read(listing) + _STALE)


def is_stale(listing: Listing) -> bool:
    return _STALE in _read(listing)


def _read(listing: Listing) -> bytes:
    return listing.contents(BOOT_OUT) or b""


def _change(listing: Listing, wanted: bytes) -> list[Step]:
    path, contents = listing.find(BOOT_OUT), _read(listing)
    if not path or not contents or contents == wanted:
        return []
    kept = len(os.path.commonprefix([contents, wanted]))
    return [Amend(path, kept, wanted[kept:])]
