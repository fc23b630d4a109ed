"""saves/nvm.bak, in which the board keeps what another program had stored in the chip's memory.

The board's boot.py fills it once, with one record. Only a blank file makes it take a new copy.
"""

import struct
from binascii import crc32

from chave_desktop.flashing import payload
from chave_desktop.flashing.backups import Backups
from chave_desktop.flashing.listing import Listing, is_blank
from chave_desktop.flashing.steps import Delete, Move, Step

_RECORD_AT = 4096
_HEADER = struct.Struct("<4sHIHI")  # The magic, version, sequence, body's length and CRC-32.
_CHECKED = 12  # The CRC covers this much of the header, and then the body.


def is_another_programs(listing: Listing) -> bool:
    """Whether the game only borrows this board's nvm, and gives it back at each reset."""
    return bool(_body(listing.contents(payload.NVM_COPY) or b""))


def retire(listing: Listing) -> list[Step]:
    """Takes the file out of use. It is deleted only if it is sure to hold nothing."""
    path = listing.find(payload.NVM_COPY)
    if not path:
        return []
    contents = listing.read(path)
    if contents is not None and (is_blank(contents) or _body(contents) == b""):
        return [Delete(path)]
    return [Move(path, Backups(listing).place_for_nvm())]


def _body(contents: bytes) -> bytes | None:
    """None if there is no whole record."""
    record = contents[_RECORD_AT:]
    if len(record) < _HEADER.size:
        return None
    magic, _, _, length, checksum = _HEADER.unpack_from(record)
    body = record[_HEADER.size :][:length]
    return body if magic == b"CHAV" and crc32(record[:_CHECKED] + body) == checksum else None
