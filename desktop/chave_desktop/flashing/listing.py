"""What is on a drive. Paths are relative to it, with forward slashes."""

import os
from collections.abc import Iterable
from pathlib import Path

# Space that was given to a file but never written reads as zeros, or as erased flash.
UNWRITTEN = b"\x00\xff"


class Listing:
    """`files` and `folders` keep the drive's spelling. Look-ups ignore letter case, as FAT does."""

    def __init__(self, drive: Path) -> None:
        self.drive = drive
        self.files: list[str] = []
        self.folders: list[str] = []
        self._walk("")

    def _walk(self, prefix: str) -> None:
        for entry in sorted(os.scandir(self.drive / prefix), key=lambda entry: entry.name):
            path = prefix + entry.name
            # A link counts as a file and is never followed, so nothing outside is touched.
            if not entry.is_dir(follow_symlinks=False):
                self.files.append(path)
            elif prefix or not _is_the_computers(entry.name):
                self.folders.append(path)
                self._walk(path + "/")

    def find(self, path: str) -> str | None:
        """The drive's spelling of a file's path, if it is there."""
        return next((file for file in self.files if file.lower() == path.lower()), None)

    def read(self, path: str) -> bytes | None:
        """A file's contents, or None for a link."""
        file = self.drive / path
        return None if file.is_symlink() else file.read_bytes()

    def contents(self, path: str) -> bytes | None:
        """The same, however the drive spells the path, and None if there is no such file."""
        return self.read(found) if (found := self.find(path)) else None


def parents(path: str) -> list[str]:
    """The folders on the way to a path, outermost first."""
    parts = path.split("/")
    return ["/".join(parts[:end]) for end in range(1, len(parts))]


def folders_of(paths: Iterable[str]) -> set[str]:
    return {folder.lower() for path in paths for folder in parents(path)}


def is_blank(contents: bytes) -> bool:
    return not contents.strip(UNWRITTEN)


def is_litter(path: str) -> bool:
    """Whether a computer left this file, as macOS and CPython do, and can do without it."""
    *folders, name = path.split("/")
    cached = folders[-1:] == ["__pycache__"] and name.endswith(".pyc")
    return cached or name.startswith("._") or name == ".DS_Store"


def _is_the_computers(name: str) -> bool:
    # Indexes and wastebaskets, which the system often won't let us read.
    return name.startswith((".", "$")) or name.lower() == "system volume information"
