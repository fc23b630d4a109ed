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
# A screen picks one item from each of these texts, so they must have this many.
LISTS = {
    "settings.switch": 2,
    "settings.lights_values": 4,
    "settings.screen_values": 4,
    "game_over.places": 5,
    "best_results.heads": 3,
    "riddle_page.grades": 3,
    "riddle_page.manners": 3,
    "date_editor.months": 12,
}
language = "en"
sections: dict[tuple[str, str], bytes] = {}  # They go by language and name.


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


def say(key: str, *values: object) -> str:
    """The text for "section.key", with its {} filled from `values`. A | starts a new line.

    A file may have been edited on the drive. A text that is broken there gives way to the English
    one, and that to its key, so that the player can always reach the settings.
    """
    name, _, item = key.partition(".")
    head, count = f"\n{item} = ".encode(), LISTS.get(key, 1)
    for code in (language, "en"):
        try:
            section = sections.get((code, name)) or read(code, name)
            start = section.index(head)
            text = section[start + len(head) : section.find(b"\n", start + 1)].decode()
            if count == 1 or text.count("|") + 1 == count:
                return text.rstrip().replace("|", "\n").format(*values)
        except Exception:  # Which error a slip raises depends on the slip and on the firmware.
            pass
    print("en.txt has no usable text for", key)
    return "\n".join([item] * count)


def counted(key: str, number: int) -> str:
    """As `say`, but for exactly one it takes the text "key_1"."""
    return say(key + "_1" if number == 1 else key, number)


def read(code: str, name: str) -> bytes:
    """A section: from its heading up to the next."""
    with open(f"{FOLDER}/{code}.txt", "rb") as file:
        start = find(file, f"[{name}]".encode(), 0)
        end = find(file, b"\n[", start)
        file.seek(start)
        sections[code, name] = file.read(end - start) + b"\n"
    return sections[code, name]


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
