"""Saves files as editors do, and makes slips in them without quoting any of their lines."""

import re
import shutil
import unicodedata

import pytest

from chave_desktop.editable.languages import FOLDER
from chave_desktop.editable.reading import Slip
from chave_desktop.flashing import payload
from chave_desktop.source import ROOT

ENGLISH, PORTUGUESE = f"{FOLDER}/en.txt", f"{FOLDER}/pt.txt"
SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "no last newline": lambda text: text.removesuffix("\n"),
    "blank lines at the end": lambda text: text + "\n\n",
    "spaces at line ends": lambda text: text.replace("\n", " \t\n"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
}


def copy_game(folder):
    for package in (*payload.PACKAGES, "desktop"):
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("__pyc*"))
    for name in (*payload.START_FILES, "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


def rewrite(path, change):
    path.write_bytes(change(path.read_text(encoding="utf-8")).encode())


def change_line(path, pattern, change, after=None):
    """Changes the first line that matches, or deletes it for None, and gives its number."""
    lines = path.read_text(encoding="utf-8").split("\n")
    start = lines.index(after) if after else 0
    index = next(index for index in range(start, len(lines)) if re.search(pattern, lines[index]))
    lines[index : index + 1] = [] if change is None else [change(lines[index])]
    path.write_bytes("\n".join(lines).encode())
    return index + 1


def save_as_cp1252(path):
    """Gives the number of the first line that is no longer UTF-8."""
    data = path.read_text(encoding="utf-8").encode("cp1252", "replace")
    path.write_bytes(data)
    return next(number for number, line in enumerate(data.split(b"\n"), 1) if not line.isascii())


def built():
    """What the board gets for the texts, the font and the pictures."""
    files = payload.files()
    return {path: files[path] for path in files if re.search(r"\.idx$|/draw/.*\.bin$", path)}


def refusal():
    with pytest.raises(Slip) as caught:
        payload.files()
    return caught.value.message
