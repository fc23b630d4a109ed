"""The save's two copies, in the chip's memory and in the mirror: choosing, writing, checking."""

import struct
from binascii import crc32

from chave.save.fields import Reader, Writer, require
from chave.save.format import VERSION, read_session, write_session
from chave.state.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hardware.store import Store

RECORD_SIZE = 4096
_MAGIC = b"CHAV"
_HEADER = "<4sHIHI"  # Magic, version, sequence, the body's length, and the CRC of all but itself.
_CRC_AT, _HEADER_SIZE = 12, 16
_LAST_SEQUENCE = 0xFFFFFFFF
_MATCHES_NOTHING = -1


class _Copy:
    """`status` is "empty", "foreign" (never Chave's), "damaged", "newer" or "whole"."""

    def __init__(self, read_into: "Callable[[memoryview], None]", record: memoryview) -> None:
        self._read_into, self._record = read_into, record
        read_into(record[:_HEADER_SIZE])
        header = bytes(record[:_HEADER_SIZE])
        magic, self._version, sequence, length, crc = struct.unpack(_HEADER, header)
        self._end, self.sequence = _HEADER_SIZE + length, -1
        # With our magic in its place, the CRC also tells a record of ours that is damaged there.
        sound = self._end <= RECORD_SIZE and crc == crc32(
            self._body(), crc32(_MAGIC + header[len(_MAGIC) : _CRC_AT])
        )
        if sound and magic == _MAGIC:
            self.status, self.sequence = "newer" if self._version > VERSION else "whole", sequence
        elif sound or magic == _MAGIC:
            self.status = "damaged"
        else:
            blank = header in (b"\xff" * _HEADER_SIZE, bytes(_HEADER_SIZE))
            self.status = "empty" if blank else "foreign"

    def open(self) -> Session | None:
        if self.status != "whole":
            return None
        body = self._body()
        source = Reader(body)
        try:
            session = read_session(source, self._version)
            require(source.position == len(body))
        except ValueError:
            self.status = "damaged"
            return None
        return session

    def _body(self) -> memoryview:
        """The copies share one buffer, so each reads itself again."""
        self._read_into(self._record[: self._end])
        return self._record[_HEADER_SIZE : self._end]


class Save:
    def __init__(self, store: "Store") -> None:
        self._store = store
        # It is made once, because a used heap may have no gap this long.
        self._record = memoryview(bytearray(RECORD_SIZE))
        self._sequence = 0
        self._checksum = _MATCHES_NOTHING  # It is that of the body last read or written.
        self._unchecked = False
        self.read_only = False  # A newer version's record is there, and must not be written over.

    def load(self) -> tuple[Session, str | None]:
        """The best session to be had, and what the player must be told: "newer" or "damaged"."""
        nvm, mirror = self._nvm(), self._mirror()
        newer, older = (mirror, nvm) if mirror.sequence > nvm.sequence else (nvm, mirror)
        session = newer.open()
        found_in = newer if session else older
        session = session or older.open()
        # Counting on from an impossible record too makes the next one outrank both copies.
        self._sequence = max(0, newer.sequence)
        self.read_only = "newer" in (nvm.status, mirror.status)
        # Other programs use the chip's memory, but the mirror file is ours alone.
        lost = not session and (nvm.status == "damaged" or mirror.status != "empty")
        session = session or Session()
        self._checksum = _MATCHES_NOTHING if lost else crc32(self._pack(session))
        if found_in is mirror:
            _distrust_match(session)
        return session, "newer" if self.read_only else "damaged" if lost else None

    def load_backup(self) -> Session | None:
        """The mirror's session, even though it is older."""
        mirror = self._mirror()
        if session := mirror.open():
            self._sequence = max(self._sequence, mirror.sequence)
            self._checksum, session.save_due = _MATCHES_NOTHING, True
            _distrust_match(session)
        return session

    def write(self, session: Session) -> None:
        """The flash wears, so it is written only if something has changed."""
        session.save_due = False
        body = self._pack(session)
        checksum = crc32(body)
        if self.read_only or checksum == self._checksum:
            return
        self._sequence = min(self._sequence + 1, _LAST_SEQUENCE)
        header = struct.pack(_HEADER[:-1], _MAGIC, VERSION, self._sequence, len(body))
        self._record[:_HEADER_SIZE] = header + struct.pack("<I", crc32(body, crc32(header)))
        self._store.write_nvm(self._record[: _HEADER_SIZE + len(body)])
        self._checksum, self._unchecked = checksum, True

    def last_write_failed(self) -> bool:
        """Reads a write back, once, in the frame after it. The next save tries again."""
        if not self._unchecked:
            return False
        self._unchecked = False
        if self._nvm().sequence != self._sequence:
            self._checksum = _MATCHES_NOTHING
        return self._checksum == _MATCHES_NOTHING

    def may_mirror(self) -> bool:
        """A bad record must not be copied to the mirror, nor any over a better one."""
        nvm, mirror = self._nvm(), self._mirror()
        if mirror.status == "newer" or (mirror.sequence > nvm.sequence and mirror.open()):
            return False
        return nvm.open() is not None

    def _nvm(self) -> _Copy:
        return _Copy(self._store.read_nvm, self._record)

    def _mirror(self) -> _Copy:
        return _Copy(self._store.read_mirror, self._record)

    def _pack(self, session: Session) -> memoryview:
        out = Writer(self._record[_HEADER_SIZE:])
        write_session(out, session)
        return self._record[_HEADER_SIZE : _HEADER_SIZE + out.position]


def _distrust_match(session: Session) -> None:
    """The game may have gone on, or ended, since the mirror was written."""
    if session.match:
        session.match.secret_known = True
