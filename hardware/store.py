"""The two places that hold the save: the chip's own memory, and a mirror file on the drive."""

import microcontroller
import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

_MIRROR = "saves/chave.sav"


class Store:
    def read_memory(self, size: int) -> bytes:
        return bytes(_memory()[:size])

    def write_memory(self, record: bytes) -> bool:
        """Says whether it worked. Each assignment erases the whole block, so there is only one."""
        try:
            _memory()[: len(record)] = record
        except (RuntimeError, OSError):
            return False
        return True

    def read_mirror(self, size: int) -> bytes:
        try:
            with open(_MIRROR, "rb") as file:
                return file.read(size)
        except OSError:
            return b""

    def write_mirror(self, record: bytes) -> None:
        """For boot.py only: later on, a computer may be holding the drive."""
        try:
            storage.remount("/", readonly=False)
            # Creating, emptying or growing a file rewrites the sector that holds the drive's only
            # FAT, and a cut then would lose the whole drive. Writing inside a file does not.
            with open(_MIRROR, "r+b") as file:
                if file.seek(0, 2) >= len(record):
                    file.seek(0)
                    file.write(record)
        finally:
            storage.remount("/", readonly=True)  # Read-only for us is writable for the computer.


def _memory() -> "ByteArray":
    assert microcontroller.nvm is not None
    return microcontroller.nvm
