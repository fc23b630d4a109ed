"""Knows a damaged drive by its names. A folder that has been overwritten still lists."""

import os
import re
import sys
from pathlib import Path

from chave_desktop.flashing import faults
from chave_desktop.flashing.listing import Listing

_LONGEST_SHORT_NAME = 12
_CUSTOM_ICON = "Icon\r"  # The Finder's.
_CONTROL = re.compile(r"[\x00-\x1f]")
_FORBIDDEN = re.compile(r'["*<>|\\]')  # FAT has none of these, but macOS makes it seem to.
# What systems show for a byte above 127 in a short name: the boxes and signs of the old PC,
# erased flash, or a letter that they can't convert. Any one of them may be in a real name.
_ODD = re.compile("[\u2200-\u25a0\xa0ÿ?\ufffd\udc80-\udcff]")
_MOST_ODD = 2


def check_root(drive: Path) -> None:
    _check(drive, sorted(os.listdir(drive)))


def check_everywhere(drive: Path) -> None:
    check_root(drive)  # A folder that rubbish has made up may lead anywhere.
    listing = Listing(drive)
    _check(drive, listing.folders + listing.files)


def _check(drive: Path, paths: list[str]) -> None:
    for path in paths:
        if _is_rubbish(path.rpartition("/")[2]):
            raise faults.damaged(drive, f"it has rubbish for a name, {path!r}")


def _is_rubbish(name: str) -> bool:
    if name.removeprefix("._") == _CUSTOM_ICON:
        return False
    if _CONTROL.search(name) or (sys.platform != "darwin" and _FORBIDDEN.search(name)):
        return True
    # A long name has a checksum, so rubbish shows as a short one.
    return len(name) <= _LONGEST_SHORT_NAME and len(_ODD.findall(name)) > _MOST_ODD
