"""Looks after what another program had in the chip's memory, which the save may have to borrow."""

from chave.save.record import HEADER_SIZE, MAGIC, Copy, in_blocks, is_blank, seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.store import Store

PATH = "saves/nvm.bak"
FILE_SIZE = 16384
_START = 4096  # With this much padding on each side, its sectors hold no other file.
_LONGEST = HEADER_SIZE + 8192
_PIECE = 1024


class NvmCopy:
    """It is taken once for each installation. It is empty if no other program had anything."""

    def __init__(self, store: "Store") -> None:
        self._nvm, self._file = store.nvm, store.file(PATH)
        self._copy = Copy(self._file, _START, _LONGEST)
        self.is_taken = self._copy.is_whole()
        self.holds_data = self.is_taken and self._copy.size > HEADER_SIZE

    def nvm_is_foreign(self) -> bool:
        if self._nvm.read(0, len(MAGIC)) == MAGIC:
            return False
        starts = range(0, self._nvm.size(), _PIECE)
        return not all([is_blank(self._nvm.read(start, _PIECE)) for start in starts])

    def take(self) -> None:
        """Raises OSError if the write fails."""
        if self._file.size() < FILE_SIZE or not self._file.hold():
            return
        data = self._nvm.read(0, self._nvm.size()) if self.nvm_is_foreign() else b""
        buffer = memoryview(bytearray(in_blocks(HEADER_SIZE + len(data))))
        buffer[HEADER_SIZE : HEADER_SIZE + len(data)] = data
        seal(buffer, 0, 0, len(data))
        if not self._file.write(_START, buffer):
            raise OSError("worn flash")

    def is_in_place(self) -> bool:
        return self._nvm.starts_with(self._data())

    def put_back(self) -> None:
        self._nvm.write(self._data())

    def _data(self) -> memoryview:
        return memoryview(self._copy.read())[HEADER_SIZE:][: self._nvm.size()]
