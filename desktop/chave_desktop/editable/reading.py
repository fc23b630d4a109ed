"""Reads an edited file, and says where it is wrong."""

import unicodedata

import click

from chave_desktop import source


class Slip(click.ClickException):
    """An edited file can't be used as it is."""

    def __init__(self, path: str, line: int | None, cause: str) -> None:
        super().__init__(f"{source.ROOT / path}{f', line {line}' if line else ''}: {cause}.")


def read_lines(path: str) -> list[str]:
    """The lines of one of the game's files. Blanks at the end of a line or of the file are lost."""
    try:
        text = (source.ROOT / path).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise Slip(path, line, "this is not UTF-8. Save the file as UTF-8") from None
    except OSError as error:
        raise Slip(path, None, f"{error.strerror}") from None
    if not text.strip():
        raise Slip(path, 1, "the file is empty")
    return [line.rstrip() for line in text.rstrip().split("\n")]


def spelt(letter: str) -> str:
    """Names a character, since the wrong one may be invisible or look like the right one."""
    name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
    return f"{letter!r} ({name})"
