"""Every word that the player reads: say("first_menu.help").

A language is one file here. Held as Python strings it would take a tenth of the heap, so the build
makes an index of it, and each text is read from the drive when it is needed. The index starts with
where each of its buckets begins. A bucket has each key whose CRC leads to it, with its text's place
and size. The texts are apart from it, since a used heap may have no gap for several at once.
"""

import os
import struct
from binascii import crc32

from hardware import beside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

BUCKETS, INDEX = 128, ".idx"
_language, _starts = "", b""
_index: "BinaryIO | None" = None


def languages() -> list[str]:
    names = os.listdir(beside(__file__, "")[:-1])
    return sorted([name[:2] for name in names if name[2:] == INDEX])


def language() -> str:
    return _language


def use(wanted: str) -> None:
    """Switches to a language, or to English if there is no such."""
    code = wanted if wanted in languages() else "en"
    read_from(code, open(beside(__file__, code + INDEX), "rb"))  # noqa: SIM115 (it stays open)


def read_from(code: str, index: "BinaryIO") -> None:
    global _language, _index, _starts
    if _index:
        _index.close()
    _language, _index, _starts = code, index, index.read(2 * (BUCKETS + 1))


def say(key: str, *values: object) -> str:
    """The text for "section.key", with its {} filled from `values`. A | starts a new line."""
    text = _look_up(key).replace(b"|", b"\n")
    return text.decode().format(*values) if b"{" in text or b"}" in text else text.decode()


def say_item(key: str, item: int, *values: object) -> str:
    """One item of a text that is a list, with | between its items."""
    return _look_up(key).split(b"|")[item].decode().format(*values)


def counted(key: str, number: int) -> str:
    """As `say`, but for exactly one it takes the text "key_1"."""
    return say(key + "_1" if number == 1 else key, number)


def _look_up(key: str) -> bytes:
    """The work is done in bytes, since the board looks each new string up among all its names."""
    assert _index
    name = b"\n" + key.encode() + b"="
    start, end = struct.unpack_from("<HH", _starts, 2 * (crc32(name) % BUCKETS))
    _index.seek(start)
    bucket = _index.read(end - start)
    start, size = struct.unpack_from("<HH", bucket, bucket.index(name) + len(name))
    _index.seek(start)
    return _index.read(size)
