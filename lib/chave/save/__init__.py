"""The save: its bytes, and its two copies. docs/saves.md gives the format."""

from rules.variants import LEVELS

RECORD_SIZE = 512 + 320 * len(LEVELS)


class Ledger:
    """What is known of the copies between two saves. The code that writes them doesn't stay."""

    def __init__(self) -> None:
        # It holds the fullest save, and is made once: a used heap has no gap this long.
        self.record = memoryview(bytearray(RECORD_SIZE))
        self.sequence = 0
        self.checksum: int | None = None  # It is that of the body last read or written.
        self.unchecked = False  # The last write is still to be read back.
        self.read_only = False  # A newer version's record is there, and must not be written over.
