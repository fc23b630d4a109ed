"""The two memories that outlast the power: files on the drive, and the chip's own."""

import atexit
import os

import microcontroller
import storage
import supervisor
from microcontroller import nvm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_PIECE = 256  # A read this small always finds room on the heap.


class Store:
    def __init__(self) -> None:
        self.nvm = Nvm()
        self.computer_seen = False
        self.holds_drive = False

    def file(self, path: str) -> "DriveFile":
        return DriveFile(self, path)

    def watch(self) -> None:
        """To be called in every frame. Only a reset lets go of the drive without writing to it."""
        if supervisor.runtime.usb_connected:
            self.computer_seen = True
            if self.holds_drive:
                microcontroller.reset()

    def hold(self, path: str) -> "BinaryIO | None":
        """Takes the drive until the next reset, and opens a file that must never be closed.

        Closing a file that was written rewrites the sector of its folder, and a cut then would
        damage other files. Collecting it closes it too, and so does the program's end.
        """
        self.watch()
        if self.computer_seen:
            return None
        try:
            storage.remount("/", readonly=False)
        except RuntimeError:  # A computer has the drive.
            return None
        try:
            file = open(path, "r+b")  # noqa: SIM115
        except OSError:
            if not self.holds_drive:
                self.let_go()
            return None
        atexit.register(_reset_before_closing, file)
        self.holds_drive = True
        return file

    def let_go(self) -> None:
        """Leaves the drive to a computer without a reset. It is the last resort, after a fault."""
        atexit.unregister(_reset_before_closing)
        storage.remount("/", readonly=True)
        self.holds_drive = False


def _reset_before_closing(file: "BinaryIO") -> None:
    microcontroller.reset()


class DriveFile:
    """A file that is only ever changed in place. Making or growing one would rewrite the FAT."""

    def __init__(self, store: Store, path: str) -> None:
        self._store, self._path = store, path
        self._held: BinaryIO | None = None

    def size(self) -> int:
        try:
            return os.stat(self._path)[6]
        except OSError:
            return 0

    def read(self, start: int, size: int) -> bytes:
        try:
            with open(self._path, "rb") as file:
                file.seek(start)
                return file.read(size)
        except OSError:
            return b""

    def hold(self) -> bool:
        """Says whether it can be written."""
        self._held = self._held or self._store.hold(self._path)
        return self._held is not None

    def write(self, start: int, blocks: memoryview) -> bool:
        """Says whether it took. Only whole blocks get past FatFs's cache, which os.sync leaves."""
        file = self._held
        assert file
        try:
            file.seek(start)
            file.write(blocks)
            os.sync()
            file.seek(start)
            for at in range(0, len(blocks), _PIECE):
                if file.read(_PIECE) != bytes(blocks[at : at + _PIECE]):
                    return False
        except OSError:
            return False
        return True


class Nvm:
    """It is one erase block, so a cut during any write can destroy all of it."""

    def size(self) -> int:
        assert nvm is not None
        return len(nvm)

    def read(self, start: int, size: int) -> bytes:
        assert nvm is not None
        return bytes(nvm[start : start + size])

    def write(self, data: "memoryview | bytes") -> None:
        """The firmware never checks a write, so only `starts_with` tells whether it worked."""
        assert nvm is not None
        try:
            nvm[: len(data)] = data
        except (RuntimeError, OSError):
            pass  # The block is locked, and reading it back shows that too.

    def starts_with(self, data: memoryview) -> bool:
        """The CPU's cache may hide a write until other code has run."""
        for at in range(0, len(data), _PIECE):
            piece = bytes(data[at : at + _PIECE])
            if self.read(at, len(piece)) != piece:
                return False
        return True
