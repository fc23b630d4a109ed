"""The save's file, as a ring of slots. A write never touches the newest record's sectors."""

from chave.save.record import crc_of, in_blocks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.store import Store

PATH = "saves/chave.sav"
LONGEST = 4096  # No version's record is longer.
# The flash is erased 4 KB at a time, and Python can't learn where a file lies. With 4 KB of padding
# on each side, a record's sectors hold nothing else. The padding before the first slot takes the
# gaps between other files, which a computer fills first.
_FIRST, _STRIDE, SLOTS = 73728, 8192, 7
FILE_SIZE = _FIRST + SLOTS * _STRIDE


def start_of(slot: int) -> int:
    return _FIRST + slot * _STRIDE


class Ring:
    def __init__(self, store: "Store") -> None:
        self.file = store.file(PATH)
        self.fits = self.file.size() >= FILE_SIZE  # Seeking past the end would grow the file.
        self.next_slot = 0
        self.newest_crc = bytes(4)

    def hold(self) -> bool:
        """Says whether it can be written."""
        return self.fits and self.file.hold()

    def write(self, buffer: memoryview, size: int) -> bool:
        """Says whether the record at the buffer's start took. A worn slot is passed over."""
        for step in range(SLOTS - 1):
            slot = (self.next_slot + step) % SLOTS
            if self.file.write(start_of(slot), buffer[: in_blocks(size)]):
                self.next_slot, self.newest_crc = (slot + 1) % SLOTS, crc_of(buffer)
                return True
        return False

    def blank_oldest(self) -> None:
        self.file.write(start_of(self.next_slot), memoryview(b"\xff" * in_blocks(1)))
