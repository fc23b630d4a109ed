"""The two places that hold the save: the chip's own memory, and a mirror file on the drive."""

from microcontroller import nvm

MIRROR = "saves/chave.sav"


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
            with open(MIRROR, "rb") as file:
                file.seek(start)
                return file.read(size)
        except OSError:
            return b""
