"""Every word that the player reads: say("first_menu.help").

A language is one file here, of `[section]` lines and `key = text` lines. Held as Python strings
it would take a tenth of the heap, so only the sections that the open screen uses are in memory.
Sections have long names because the board keeps every string literal of up to ten letters for good.
"""

import os

FOLDER = __file__[: -len("/__init__.py")]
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
    """A section, which ends at a blank line. Small reads always find room on the heap."""
    head, data = f"[{name}]".encode(), b""
    with open(f"{FOLDER}/{language}.txt", "rb") as file:
        while (start := data.find(head)) < 0:
            data = data[-len(head) :] + (more := file.read(256))
            if not more:
                raise KeyError(name)
        data = data[start:]
        while (end := data.find(b"\n\n")) < 0:
            data += file.read(128) or b"\n\n"
    _sections[name] = data[: end + 1]
    return _sections[name]
