"""Writes the save: to the ring on battery, and to the chip's memory while a computer is there."""

from binascii import crc32

from chave.save.fields import Writer
from chave.save.format import VERSION, write_session
from chave.save.record import HEADER_SIZE, crc_of, in_blocks, seal
from chave.save.ring import Ring
from chave.state.session import Session
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.store import Store

RECORD_SIZE = 448 + 310 * len(LEVELS)
# In the chip's memory a record is followed by its own CRC again, and by that of the file's record
# which it comes after. So it counts only for as long as nobody copies another file in.
TRAILER_SIZE = 8
_LAST_SEQUENCE = 0xFFFFFFFF


class Keeper:
    """Opening the save tells it what the memories hold."""

    def __init__(self, store: "Store") -> None:
        self.store, self.ring = store, Ring(store)
        self.sequence = 0
        self.may_use_nvm = False  # Not if another program's data there has no copy.
        self.read_only = False  # A newer version's record is there, and must not be written over.
        self.unchecked = False  # There has been a write since `check` was last called.
        # It holds the fullest save, and is made once: a used heap has no gap this long.
        self._buffer = memoryview(bytearray(in_blocks(RECORD_SIZE + TRAILER_SIZE)))
        self._saved_crc: int | None = None  # It is that of the body last read or written.
        self._in_nvm = self._spare = self._buffer[:0]
        self._warm = False

    def take_as_saved(self, session: Session | None) -> None:
        """With None the next save is written whatever it holds, to go over some damage."""
        self._saved_crc = crc32(self._pack(session)) if session else None

    def prepare_spare(self, record: bytes) -> None:
        self._spare = self._buffer[: len(record)]
        self._spare[:] = record

    def write_spare(self) -> None:
        """It can wait until the first screen is shown."""
        if len(self._spare):
            self.store.nvm.write(self._spare)
        self._spare = self._buffer[:0]

    def warm(self) -> None:
        """Has the flash driver take its cache, while there is still RAM outside the heap.

        Without one, every save would go through one scratch sector, and wear it out. This waits
        for a key, since a board that took the drive unasked would reset at each slow computer.
        """
        if not self._warm and not self.read_only and self.ring.hold():
            self.ring.blank_oldest()
        self._warm = True

    def save(self, session: Session) -> None:
        """The flash wears, so it is written only if something has changed."""
        body = self._pack(session)
        crc = crc32(body)
        if self.read_only or crc == self._saved_crc:
            return
        self.sequence = min(self.sequence + 1, _LAST_SEQUENCE)
        size = seal(self._buffer, VERSION, self.sequence, len(body))
        took = self.ring.write(self._buffer, size) if self.ring.hold() else self._to_nvm(size)
        self._saved_crc, self.unchecked = crc if took else None, True

    def check(self) -> bool:
        """Says whether the last write took. If not, the next save tries again."""
        self.unchecked = False
        if not self.store.nvm.starts_with(self._in_nvm):
            self._saved_crc = None
        self._in_nvm = self._buffer[:0]
        return self._saved_crc is not None

    def _to_nvm(self, size: int) -> bool:
        if self.may_use_nvm:
            self._in_nvm = self._buffer[: size + TRAILER_SIZE]
            self._in_nvm[size:] = crc_of(self._buffer) + self.ring.newest_crc
            self.store.nvm.write(self._in_nvm)
        return self.may_use_nvm

    def _pack(self, session: Session) -> memoryview:
        body = self._buffer[HEADER_SIZE:]
        out = Writer(body)
        write_session(out, session)
        return body[: out.position]
