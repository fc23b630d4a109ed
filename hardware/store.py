"""The two places that hold the save: the chip's own memory, and a mirror file on the drive."""

import storage
from microcontroller import nvm

_MIRROR = "saves/chave.sav"
SIZE = 4096


class Store:
    def read_memory(self, start: int, size: int) -> bytes:
        assert nvm is not None
        return bytes(nvm[start : start + size])

    def write_memory(self, record: memoryview) -> bool:
        """Says whether it worked. Each assignment erases the whole block, so there is only one."""
        assert nvm is not None
        try:
            nvm[: len(record)] = record
        except (RuntimeError, OSError):
            return False
        return True

    def read_mirror(self, start: int, size: int) -> bytes:
        try:
            with open(_MIRROR, "rb") as file:
                file.seek(start)
                return file.read(size)
        except OSError:
            return b""

    def changed(self) -> bool:
        """Whether the two places differ. Like write_mirror, it needs boot.py's empty heap."""
        return self.read_memory(0, SIZE) != self.read_mirror(0, SIZE)

    def write_mirror(self) -> None:
        """For boot.py only: later on, a computer may be holding the drive."""
        try:
            storage.remount("/", readonly=False)
            # Creating, emptying or growing a file rewrites the sector that holds the drive's only
            # FAT, and a cut then would lose the whole drive. Writing inside a file does not.
            with open(_MIRROR, "r+b") as file:
                if file.seek(0, 2) >= SIZE:
                    file.seek(0)
                    file.write(self.read_memory(0, SIZE))
        finally:
            storage.remount("/", readonly=True)  # Read-only for us is writable for the computer.
