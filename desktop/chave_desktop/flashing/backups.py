"""Which of the owner's files must make way for the game, and where they wait meanwhile.

A file keeps its path, under backup/chave-1/. A later file with that path goes under chave-2, and
so on. The owner's edits of the game's files go under backup/chave-edited-1/ in the same way.
"""

import re
from collections.abc import Collection
from typing import NamedTuple

from chave_desktop.flashing import Refusal
from chave_desktop.flashing.listing import Listing, folders_of, is_litter, parents

FOLDER = "backup"
_PLACE = re.compile(rf"{FOLDER}/chave-(edited-)?([0-9]+)(?:/(.+))?", re.IGNORECASE)

# The firmware runs only the first that it finds of each group.
START_ORDERS = (
    ("code.txt", "code.py", "main.py", "main.txt"),
    ("boot.py", "boot.txt"),
    ("safemode.py", "safemode.txt"),
)
START_NAMES = tuple(name for order in START_ORDERS for name in order)
_MODULE_SUFFIXES = (".py", ".mpy")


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
        self.files = [
            Backup(path, place[3], int(place[2]), bool(place[1]))
            for path in listing.files
            if (place := _PLACE.fullmatch(path)) and place[3] and not is_litter(path)
        ]
        self.folders = [
            path for path in listing.folders if path.lower() == FOLDER or _PLACE.fullmatch(path)
        ]
        self._listing = listing
        self._places = Places(listing.files, listing.folders)

    def place_for(self, home: str, edited: bool) -> str:
        """A free path, numbered above every earlier backup of the same file."""
        if blocker := self._listing.find(FOLDER):
            raise Refusal(f"The file {blocker} is where the backup folder must go. Rename it.")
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


def starts_before(path: str) -> tuple[str, ...]:
    """The start files that this one would hide."""
    name = path.lower()
    return next((order[order.index(name) + 1 :] for order in START_ORDERS if name in order), ())


def _is_top_level(module: str) -> bool:
    return "/" not in module.removeprefix("lib/")


def _in_other_place(module: str) -> str:
    return module.removeprefix("lib/") if module.startswith("lib/") else f"lib/{module}"
