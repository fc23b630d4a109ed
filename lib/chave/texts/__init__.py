"""Every word that the player reads: say("menu.title").

A language is one file here, of `[section]` lines and `key = text` lines. Held as Python strings
it would take a tenth of the heap, so only the sections that the open screen uses are in memory.
"""

import os

FOLDER = __file__[: -len("/__init__.py")]
_path = ""
_spans: dict[str, tuple[int, int]] = {}
_sections: dict[str, bytes] = {}


def languages() -> list[str]:
    # macOS leaves "._en.txt" beside a file that was copied by hand.
    names = os.listdir(FOLDER)
    return sorted([name[:-4] for name in names if name.endswith(".txt") and name[0] != "."])


def use(language: str) -> None:
    """Switches to a language, or to English if it has no file."""
    global _path
    _path = f"{FOLDER}/{language if language in languages() else 'en'}.txt"
    forget()
    _spans.clear()
    name, start, end = "", 0, 0
    with open(_path, "rb") as file:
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


def _read(name: str) -> bytes:
    start, end = _spans[name]
    with open(_path, "rb") as file:
        file.seek(start)
        _sections[name] = file.read(end - start) + b"\n"
    return _sections[name]
