"""Where the owner's files wait while the game is on the drive.

A file keeps its path, under backup/chave-1/. A later file with that path goes under chave-2, and
so on. The owner's edits of the game's files go under backup/chave-edited-1/ in the same way.
"""

import re
from typing import NamedTuple

from chave_desktop.flashing import Refusal
from chave_desktop.flashing.listing import Listing, folders_of, is_litter, parents

FOLDER = "backup"
_PLACE = re.compile(rf"{FOLDER}/chave-(edited-)?([0-9]+)(?:/(.+))?", re.IGNORECASE)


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
