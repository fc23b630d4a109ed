"""The two places that hold the save: the chip's own memory, and a mirror file on the drive."""

from microcontroller import nvm

MIRROR = "saves/chave.sav"


class Store:
    def read_nvm(self, start: int, size: int) -> bytearray:
        assert nvm is not None
        return nvm[start : start + size]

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

    def read_mirror(self, start: int, size: int) -> bytes:
        try:
            with open(MIRROR, "rb") as file:
                file.seek(start)
                return file.read(size)
        except OSError:
            return b""
