"""The save: its bytes, and its two copies. docs/saves.md gives the format."""

from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.store import Store

PIECE = 256  # A read this small always finds room on the heap.
RECORD_SIZE = 448 + 310 * len(LEVELS)


class Ledger:
    """What is known of the copies between two saves. The code that writes them doesn't stay."""

    def __init__(self) -> None:
        # It holds the fullest save, and is made once: a used heap has no gap this long.
        self.record = memoryview(bytearray(RECORD_SIZE))
        self.sequence = 0
        self.checksum: int | None = None  # It is that of the body last read or written.
        self.unchecked = 0  # This many bytes of the last write are still to be read back.
        self.read_only = False  # A newer version's record is there, and must not be written over.

    def check(self, store: "Store") -> bool:
        """Says whether the last write took. If not, the next save tries again."""
        written, self.unchecked = self.record[: self.unchecked], 0
        for start in range(0, len(written), PIECE):
            piece = bytes(written[start : start + PIECE])
            if bytes(store.read_nvm(start, len(piece))) != piece:
                self.checksum = None
        return self.checksum is not None
