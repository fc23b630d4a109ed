"""Which of the owner's files must make way for the game, and where they wait meanwhile.

A file keeps its path, under backup/chave-1/. A later file with that path goes under chave-2, and
so on. The owner's edits of the game's files go under backup/chave-edited-1/ in the same way.
The owner may keep folders there too, so only a low number, and only a path that a flash would have
had to clear, is taken for a backup of ours.
"""

import re
from collections.abc import Collection
from functools import cache
from itertools import count
from typing import NamedTuple

from chave_desktop.flashing import Refusal, payload
from chave_desktop.flashing.listing import Listing, folders_of, is_litter, parents

FOLDER = "backup"
_PLACE = re.compile(rf"{FOLDER}/chave-(edited-)?([1-9][0-9]*)(?:/(.+))?", re.IGNORECASE)
_HIGHEST_NUMBER = 999  # A higher one is a year or a date, in a name that the owner chose.

# The firmware runs only the first that it finds of each group.
PROGRAMS = ("code.txt", "code.py", "main.py", "main.txt")
BOOT_FILES = ("boot.py", "boot.txt")
START_ORDERS = (PROGRAMS, BOOT_FILES, ("safemode.py", "safemode.txt"))
START_NAMES = tuple(name for order in START_ORDERS for name in order)
_MODULE_SUFFIXES = (".py", ".mpy")
# A drive may hold backups from a release that had the first two at its top level.
_PACKAGES_OF_EVERY_VERSION = ("rules", "hardware", "lib/chave")


class Clashes:
    """The names that can't share a drive with the game, given how CircuitPython looks for files.

    An import tries the root and then lib/, and in each a folder, then x.py, then x.mpy.
    Whichever comes first hides the others, so every other form of one of our modules clashes.
    """

    def __init__(self, paths: Collection[str]) -> None:
        files = {path.lower() for path in paths}
        sources = files.difference(START_NAMES)
        modules = {path.rpartition(".")[0] for path in sources if path.endswith(_MODULE_SUFFIXES)}
        modules |= folders_of(modules) - {"lib"}
        modules |= {_in_other_place(module) for module in modules if _is_top_level(module)}
        forms = {module + suffix for module in modules for suffix in _MODULE_SUFFIXES}
        self._files = files | folders_of(files) | forms | set(START_NAMES)
        self._folders = (files | modules) - folders_of(files)

    def file(self, path: str) -> bool:
        return path.lower() in self._files or self._inside_a_clash(path)

    def folder(self, path: str) -> bool:
        return path.lower() in self._folders or self._inside_a_clash(path)

    def _inside_a_clash(self, path: str) -> bool:
        return not self._folders.isdisjoint(parents(path.lower()))


class Backup(NamedTuple):
    path: str
    home: str
    number: int
    edited: bool


class Places:
    """The names in use on a drive, to tell where another file can go."""

    def __init__(self, files: list[str], folders: list[str]) -> None:
        self._files = {file.lower() for file in files}
        self._folders = folders_of(files) | {folder.lower() for folder in folders}

    def is_free(self, path: str) -> bool:
        name = path.lower()
        return name not in self._folders and self._files.isdisjoint([name, *parents(name)])

    def take(self, path: str) -> None:
        self._files.add(path.lower())
        self._folders |= folders_of([path])


class Backups:
    def __init__(self, listing: Listing) -> None:
        numbered = [
            Backup(path, place[3], int(place[2]), bool(place[1]))
            for path in listing.files
            if (place := _PLACE.fullmatch(path)) and place[3] and not is_litter(path)
        ]
        self.files = [
            backup
            for backup in numbered
            if backup.number <= _HIGHEST_NUMBER and _can_be_in_the_way(backup.home)
        ]
        self.folders = list(filter(_is_our_folder, listing.folders))
        self._listing = listing
        self._places = Places(listing.files, listing.folders)

    def place_for(self, home: str, edited: bool) -> str:
        """A free path, numbered above every earlier backup of the same file."""
        self._check_folder()
        earlier = [
            backup.number
            for backup in self.files
            if backup.home.lower() == home.lower() and backup.edited == edited
        ]
        number = max(earlier, default=0) + 1
        series = f"{FOLDER}/chave-edited" if edited else f"{FOLDER}/chave"
        while not self._places.is_free(path := f"{series}-{number}/{home}"):
            number += 1
        self._places.take(path)
        return path

    def place_for_nvm(self) -> str:
        """Outside the numbered folders, so that it is never taken for a file to bring back."""
        self._check_folder()
        paths = (f"{FOLDER}/chave-nvm-{number}.bak" for number in count(1))
        return next(filter(self._places.is_free, paths))

    def _check_folder(self) -> None:
        if blocker := self._listing.find(FOLDER):
            raise Refusal(f"The file {blocker} is where the backup folder must go. Rename it.")


def starts_before(path: str) -> tuple[str, ...]:
    """The start files that this one would hide."""
    name = path.lower()
    return next((order[order.index(name) + 1 :] for order in START_ORDERS if name in order), ())


def _is_our_folder(path: str) -> bool:
    place = _PLACE.fullmatch(path)
    return int(place[2]) <= _HIGHEST_NUMBER if place else path.lower() == FOLDER


def _can_be_in_the_way(home: str) -> bool:
    """Whether any version of the game could have needed this path."""
    packages = tuple(f"{package}/" for package in _PACKAGES_OF_EVERY_VERSION)
    return home.lower().startswith(packages) or _clashes_of_every_version().file(home)


@cache
def _clashes_of_every_version() -> Clashes:
    shipped = payload.LIBRARIES | payload.DRIVERS
    libraries = [f"lib/{path}" for paths in shipped.values() for path in paths]
    packages = [f"{package}/__init__.py" for package in _PACKAGES_OF_EVERY_VERSION]
    return Clashes([*payload.START_FILES, *payload.BLANKS, *packages, *libraries])


def _is_top_level(module: str) -> bool:
    return "/" not in module.removeprefix("lib/")


def _in_other_place(module: str) -> str:
    return module.removeprefix("lib/") if module.startswith("lib/") else f"lib/{module}"
