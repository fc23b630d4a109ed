"""Every word that the player reads: say("first_menu.help").

A language is one file here, of `[section]` lines and `key = text` lines. Held as Python strings
it would take a tenth of the heap, so only the sections that the open screen uses are in memory.
"""

import os

from hardware import beside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

FOLDER = beside(__file__, "")[:-1]
_PIECE = 256
language = "en"
sections: dict[tuple[str, bytes], list[bytes]] = {}  # They go by language and name.


def languages(folder: str = FOLDER) -> list[str]:
    """Only two small letters name a language, so "en - Copy.txt" and "notes.txt" are not."""
    names = [name[:2] for name in os.listdir(folder) if name[2:] == ".txt"]
    return sorted([name for name in names if min(name) >= "a" and max(name) <= "z"])


def use(wanted: str) -> None:
    """Switches to a language, or to English if it has no file."""
    global language
    language = wanted if wanted in languages() else "en"
    forget()


def forget() -> None:
    sections.clear()


def say(key: str, *values: object, item: int = -1) -> str:
    """The text for "section.key", with its {} filled from `values`. A | starts a new line.

    With `item`, the text is a list with | between its items, and this gives just that one.

    A file may have been edited on the drive. A text that is broken there gives way to the English
    one, and that to its key, so that the player can always reach the settings.
    """
    # The work is done in bytes, since the board looks each new string up among all its names.
    name, _, line = key.encode().partition(b".")
    for code in (language, "en"):
        try:
            text = _look_up(sections.get((code, name)) or read(code, name), line)
            words = (text.replace(b"|", b"\n") if item < 0 else text.split(b"|")[item]).decode()
            return words.format(*values) if b"{" in text else words
        except MemoryError:
            raise
        except Exception:  # Which error a slip raises depends on the slip and on the firmware.
            pass
    print("en.txt has no usable text for", key)
    return line.decode()


def counted(key: str, number: int) -> str:
    """As `say`, but for exactly one it takes the text "key_1"."""
    return say(key + "_1" if number == 1 else key, number)


def _look_up(pieces: list[bytes], item: bytes) -> bytes:
    head = b"\n" + item + b" = "
    for piece in pieces:
        if (start := piece.find(head)) >= 0:
            return piece[start + len(head) : piece.index(b"\n", start + 1)].rstrip()
    raise KeyError(item)


def read(code: str, name: bytes) -> list[bytes]:
    """A section, in pieces of whole lines. Small pieces always find room on the heap."""
    pieces: list[bytes] = []
    heading = b""
    with open(f"{FOLDER}/{code}.txt", "rb") as file:
        file.seek(find(file, b"[" + name + b"]") + 1)
        while not heading and (lines := file.read(_PIECE) + file.readline()):
            lines, heading, _ = (b"\n" * bool(pieces) + lines).partition(b"\n[")
            pieces.append(lines + b"\n")
    sections[code, name] = pieces
    return pieces


def find(file: "BufferedReader", wanted: bytes) -> int:
    """Its position, or the file's length. Reading into one buffer leaves no garbage."""
    start, data = 0, bytearray(_PIECE)
    while True:
        file.seek(start)
        size = file.readinto(data)
        if (index := data.find(wanted, 0, size)) >= 0:
            return start + index
        if size < _PIECE:
            return start + size
        start += size - len(wanted)
