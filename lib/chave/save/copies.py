"""The save's two copies, in the chip's memory and in the mirror: choosing and writing."""

import struct
from binascii import crc32

from chave.save import PIECE
from chave.save.fields import Reader, Writer, require
from chave.save.format import VERSION, read_session, write_session
from chave.state.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from chave.save import Ledger
    from hardware.store import Store

_LONGEST = 4096  # No version's record is longer than the mirror file.
_MAGIC = b"CHAV"
_HEADER = "<4sHIHI"  # Magic, version, sequence, the body's length, and the CRC of all but itself.
_CRC_AT, _HEADER_SIZE = 12, 16
_LAST_SEQUENCE = 0xFFFFFFFF


class _Copy:
    """`status` is "empty", "foreign" (never Chave's), "damaged", "newer" or "whole"."""

    def __init__(self, read: "Callable[[int, int], bytes | bytearray]", buffer: memoryview) -> None:
        header = bytes(read(0, _HEADER_SIZE))
        blank = header in (b"\xff" * len(header), bytes(len(header)))
        self.status = "empty" if blank else "damaged" if header.startswith(_MAGIC) else "foreign"
        self.sequence, self._read, self._buffer = -1, read, buffer
        if blank or len(header) < _HEADER_SIZE:
            return
        magic, self._version, sequence, self._length, crc = struct.unpack(_HEADER, header)
        if _HEADER_SIZE + self._length > _LONGEST:
            return
        # With our magic in its place, the CRC also tells a record of ours that is damaged there.
        found = crc32(_MAGIC + header[len(_MAGIC) : _CRC_AT])
        for start in range(0, self._length, PIECE):
            found = crc32(self._piece(start), found)
        if found == crc:
            self.status = "damaged"
            if magic == _MAGIC:
                self.status = "newer" if self._version > VERSION else "whole"
                self.sequence = sequence

    def open(self, tidy: "Callable[[], object]") -> Session | None:
        if self.status != "whole":
            return None
        body = self._buffer[: self._length]
        source = Reader(body)
        try:
            require(len(body) == self._length)
            for start in range(0, self._length, PIECE):
                body[start : start + PIECE] = self._piece(start)
            session = read_session(source, self._version, tidy)
            require(source.position == self._length)
        except ValueError:
            self.status = "damaged"
            return None
        return session

    def _piece(self, start: int) -> "bytes | bytearray":
        return self._read(_HEADER_SIZE + start, min(PIECE, self._length - start))


class Copies:
    def __init__(
        self, store: "Store", ledger: "Ledger", tidy: "Callable[[], object]" = lambda: None
    ) -> None:
        """`tidy` collects garbage. It is slow, and only a session that is to be kept needs it."""
        self._store, self._ledger, self._tidy = store, ledger, tidy

    def load(self) -> tuple[Session, str | None]:
        """The best session to be had, and what the player must be told: "newer" or "damaged"."""
        ledger, nvm, mirror = self._ledger, self._nvm(), self._mirror()
        newer, older = (mirror, nvm) if mirror.sequence > nvm.sequence else (nvm, mirror)
        session = newer.open(self._tidy)
        found_in = newer if session else older
        session = session or older.open(self._tidy)
        # Counting on from an impossible record too makes the next one outrank both copies.
        ledger.sequence = max(0, newer.sequence)
        ledger.read_only = "newer" in (nvm.status, mirror.status)
        # Other programs use the chip's memory, but the mirror file is ours alone.
        lost = not session and (nvm.status == "damaged" or mirror.status != "empty")
        session = session or Session()
        ledger.checksum = None if lost else crc32(self._pack(session))
        if found_in is mirror:
            _distrust_match(session)
        return session, "newer" if ledger.read_only else "damaged" if lost else None

    def load_backup(self) -> Session | None:
        """The mirror's session, even though it is older."""
        ledger, mirror = self._ledger, self._mirror()
        if session := mirror.open(self._tidy):
            ledger.sequence = max(ledger.sequence, mirror.sequence)
            ledger.checksum, session.save_due = None, True
            _distrust_match(session)
        return session

    def write(self, session: Session) -> None:
        """The flash wears, so it is written only if something has changed."""
        ledger, body, session.save_due = self._ledger, self._pack(session), False
        checksum, record = crc32(body), ledger.record[: _HEADER_SIZE + len(body)]
        if ledger.read_only or checksum == ledger.checksum:
            return
        ledger.sequence = min(ledger.sequence + 1, _LAST_SEQUENCE)
        header = struct.pack(_HEADER[:-1], _MAGIC, VERSION, ledger.sequence, len(body))
        record[:_HEADER_SIZE] = header + struct.pack("<I", crc32(body, crc32(header)))
        self._store.write_nvm(record)
        ledger.checksum, ledger.unchecked = checksum, len(record)

    def may_mirror(self) -> bool:
        """A bad record must not be copied to the mirror, nor any over a better one."""
        nvm, mirror = self._nvm(), self._mirror()
        if mirror.status == "newer" or (mirror.sequence > nvm.sequence and mirror.open(self._tidy)):
            return False
        return nvm.open(self._tidy) is not None

    def _nvm(self) -> _Copy:
        return _Copy(self._store.read_nvm, self._ledger.record)

    def _mirror(self) -> _Copy:
        return _Copy(self._store.read_mirror, self._ledger.record)

    def _pack(self, session: Session) -> memoryview:
        body = self._ledger.record[_HEADER_SIZE:]
        out = Writer(body)
        write_session(out, session)
        return body[: out.position]


def _distrust_match(session: Session) -> None:
    """The game may have gone on, or ended, since the mirror was written."""
    if session.match:
        session.match.secret_known = True
