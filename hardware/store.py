"""The two places that hold the save: the chip's own memory, and a mirror file on the drive."""

from microcontroller import nvm

MIRROR = "saves/chave.sav"
_PIECE = 512  # Reading makes a copy, and a small one always finds room on the heap.


class Store:
    def read_nvm(self, into: memoryview) -> None:
        assert nvm is not None
        for start in range(0, len(into), _PIECE):
            end = min(start + _PIECE, len(into))
            into[start:end] = nvm[start:end]

    def write_nvm(self, record: memoryview) -> None:
        """Each assignment erases the whole block, so there is only one.

        The firmware never checks a write. Only reading it back tells whether it worked, and the
        CPU's cache may hide the answer until other code has run.
        """
        assert nvm is not None
        try:
            nvm[: len(record)] = record
        except (RuntimeError, OSError):
            pass  # The block is locked, and reading it back shows that too.

    def read_mirror(self, into: memoryview) -> None:
        """What the file lacks reads as erased flash."""
        try:
            with open(MIRROR, "rb") as file:
                size = file.readinto(into)
        except OSError:
            size = 0
        into[size:] = b"\xff" * (len(into) - size)
