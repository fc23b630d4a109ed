"""Every word that the player reads: say("menu.help").

A language is one file here, of `[section]` lines and `key = text` lines. Held as Python strings
it would take a tenth of the heap, so only the sections that the open screen uses are in memory.
"""

import os

FOLDER = __file__[: -len("/__init__.py")]
_language = "en"
_spans: dict[str, tuple[int, int]] = {}
_sections: dict[str, bytes] = {}


def languages() -> list[str]:
    # macOS leaves "._en.txt" beside a file that was copied by hand.
    names = os.listdir(FOLDER)
    return sorted([name[:-4] for name in names if name.endswith(".txt") and name[0] != "."])


def language() -> str:
    return _language


def use(wanted: str) -> None:
    """Switches to a language, or to English if it has no file."""
    global _language
    wanted = wanted if wanted in languages() else "en"
    if _spans and wanted == _language:
        return
    _language = wanted
    forget()
    _spans.clear()
    name, start, end = "", 0, 0
    with open(f"{FOLDER}/{_language}.txt", "rb") as file:
        for line in file:
            if line.startswith(b"["):
                _spans[name] = start, end
                name, start = line.strip()[1:-1].decode(), end
            end += len(line)
    _spans[name] = start, end


def forget() -> None:
    _sections.clear()


def say(key: str, *values: object) -> str:
    """The text for "section.key", with its {} filled from `values`. A | starts a new line."""
    name, _, key = key.partition(".")
    section = _sections.get(name) or _read(name)
    head = f"\n{key} = ".encode()
    start = section.find(head)
    if start < 0:
        raise KeyError(f"{name}.{key}")
    text = section[start + len(head) : section.find(b"\n", start + 1)].decode()
    return text.rstrip().replace("|", "\n").format(*values)


def counted(key: str, number: int) -> str:
    """As `say`, but for exactly one it takes the text "key_1"."""
    return say(key + "_1" if number == 1 else key, number)


def _read(name: str) -> bytes:
    start, end = _spans[name]
    with open(f"{FOLDER}/{_language}.txt", "rb") as file:
        file.seek(start)
        _sections[name] = file.read(end - start) + b"\n"
    return _sections[name]
