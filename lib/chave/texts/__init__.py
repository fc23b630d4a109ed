"""Every word that the player reads: say("first_menu.help").

A language is one file here, of `[section]` lines and `key = text` lines. Held as Python strings
it would take a tenth of the heap, so only the sections that the open screen uses are in memory.
"""

import os

from hardware import beside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

FOLDER = beside(__file__, "")[:-1]
language = "en"
_sections: dict[str, bytes] = {}


def languages() -> list[str]:
    # macOS leaves "._en.txt" beside a file that was copied by hand.
    names = os.listdir(FOLDER)
    return sorted([name[:-4] for name in names if name.endswith(".txt") and name[0] != "."])


def use(wanted: str) -> None:
    """Switches to a language, or to English if it has no file."""
    global language
    language = wanted if wanted in languages() else "en"
    forget()


def forget() -> None:
    _sections.clear()


def say(key: str, *values: object) -> str:
    """The text for "section.key", with its {} filled from `values`. A | starts a new line."""
    name, _, key = key.partition(".")
    section = _sections.get(name) or read(name)
    head = f"\n{key} = ".encode()
    start = section.index(head)
    text = section[start + len(head) : section.find(b"\n", start + 1)].decode()
    return text.rstrip().replace("|", "\n").format(*values)


def counted(key: str, number: int) -> str:
    """As `say`, but for exactly one it takes the text "key_1"."""
    return say(key + "_1" if number == 1 else key, number)


def read(name: str) -> bytes:
    """A section: from its heading up to the next."""
    with open(f"{FOLDER}/{language}.txt", "rb") as file:
        start = find(file, f"[{name}]".encode(), 0)
        end = find(file, b"\n[", start)
        file.seek(start)
        _sections[name] = file.read(end - start) + b"\n"
    return _sections[name]


def find(file: "BinaryIO", wanted: bytes, start: int) -> int:
    """Its position, or the file's length. Small reads always find room on the heap."""
    while True:
        file.seek(start)
        data = file.read(256)
        if (index := data.find(wanted)) >= 0:
            return start + index
        if len(data) < 256:
            return start + len(data)
        start += 256 - len(wanted)
