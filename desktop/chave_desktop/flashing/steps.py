"""The only code that changes a drive. Only `Amend` and `Replace` write over anything."""

import errno
import os
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from chave_desktop import whole_files
from chave_desktop.flashing import Refusal
from chave_desktop.flashing.listing import is_litter, parents


@dataclass(frozen=True)
class Write:
    path: str
    contents: bytes = field(repr=False)
    append: bool = False

    def __str__(self) -> str:
        return f"{'extend' if self.append else 'write':8}{self.path}"

    def run(self, drive: Path, sync: bool) -> None:
        target = drive / self.path
        _make_parents(drive, self.path)
        with open(target, "ab" if self.append else "xb") as file:
            start = file.tell()
            _send(file, self.contents, sync)
        if target.read_bytes()[start:] != self.contents:
            if not self.append:
                target.unlink()
            raise _misread(self.path)
        _drop_companion(target)
        if sync:
            _sync_folder(target.parent)


@dataclass(frozen=True)
class Amend:
    """Gives a file another ending. Its first `kept` bytes are there at every moment."""

    path: str
    kept: int
    ending: bytes

    def __str__(self) -> str:
        return f"amend   {self.path}"

    def run(self, drive: Path, sync: bool) -> None:
        target = drive / self.path
        os.truncate(target, self.kept)
        with open(target, "ab") as file:
            _send(file, self.ending, sync)
        if target.read_bytes()[self.kept :] != self.ending:
            raise _misread(self.path)
        _drop_companion(target)


@dataclass(frozen=True)
class Replace:
    """Changes a file of the owner's. It has all its old contents until it has all the new."""

    path: str
    contents: bytes = field(repr=False)

    def __str__(self) -> str:
        return f"change  {self.path}"

    def run(self, drive: Path, sync: bool) -> None:
        target = drive / self.path
        if target.is_symlink():
            raise Refusal(f"{target} is a link, which a flash never follows. Put a file there.")
        whole_files.write(target, self.contents)
        if target.read_bytes() != self.contents:
            raise _misread(self.path)
        _drop_companion(target)
        if sync:
            _sync_folder(target.parent)


@dataclass(frozen=True)
class Move:
    path: str
    destination: str

    def __str__(self) -> str:
        return f"move    {self.path} -> {self.destination}"

    def run(self, drive: Path, sync: bool) -> None:
        source, target = drive / self.path, drive / self.destination
        _make_parents(drive, self.destination)
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target))
        source.rename(target)
        # macOS has moved the companion already. Other systems see it as a file apart.
        if _companion(source).is_file() and not _companion(target).exists():
            _companion(source).rename(_companion(target))
        if sync:
            # The new name must be on the drive before anything takes the old one.
            _sync_folder(target.parent)
            _sync_folder(source.parent)


@dataclass(frozen=True)
class Delete:
    path: str

    def __str__(self) -> str:
        return f"delete  {self.path}"

    def run(self, drive: Path, sync: bool) -> None:
        target = drive / self.path
        target.unlink()
        _drop_companion(target)
        if sync:
            _sync_folder(target.parent)


@dataclass(frozen=True)
class Prune:
    """Removes a folder in which nothing but litter is left."""

    path: str

    def __str__(self) -> str:
        return f"delete  {self.path}/"

    def run(self, drive: Path, sync: bool) -> None:
        folder = drive / self.path
        inside = sorted(folder.rglob("*"), reverse=True)
        if all(path.is_dir() or is_litter(path.as_posix()) for path in inside):
            for path in [*inside, folder]:
                if path.is_dir():
                    path.rmdir()
                else:
                    path.unlink(missing_ok=True)  # macOS deletes ._x along with x.
            _drop_companion(folder)
        if sync:
            _sync_folder(folder.parent)


Step = Write | Amend | Replace | Move | Delete | Prune


def _send(file: IO[bytes], contents: bytes, sync: bool) -> None:
    if sync:
        _bypass_cache(file.fileno())
    file.write(contents)
    file.flush()
    if sync:
        os.fsync(file.fileno())
        _bypass_cache(file.fileno())


def _misread(path: str) -> Refusal:
    return Refusal(
        f"{path} read back differently from what was written. "
        "Try another cable or port, and run this again."
    )


def _make_parents(drive: Path, path: str) -> None:
    for folder in (drive / parent for parent in parents(path)):
        if not folder.is_dir():
            folder.mkdir()
            _drop_companion(folder)


def _companion(path: Path) -> Path:
    """Where macOS keeps a file's attributes on FAT. It makes one unasked, and it takes room."""
    return path.with_name("._" + path.name)


def _drop_companion(path: Path) -> None:
    if _companion(path).is_file():
        _companion(path).unlink()


def _bypass_cache(descriptor: int) -> None:
    """Makes the read-back come from the board, not from the computer's memory of the write."""
    if sys.platform == "linux":
        os.posix_fadvise(descriptor, 0, 0, os.POSIX_FADV_DONTNEED)
    elif sys.platform == "darwin":
        import fcntl

        fcntl.fcntl(descriptor, fcntl.F_NOCACHE, 1)


def _sync_folder(folder: Path) -> None:
    # Windows can't open a folder, and some FAT drivers can't sync one.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
