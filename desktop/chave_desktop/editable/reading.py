"""Reads an edited file, and says where it is wrong."""

import unicodedata

import click

from chave_desktop import source


class Slip(click.ClickException):
    """An edited file can't be used as it is."""

    def __init__(self, path: str, place: str, cause: str) -> None:
        super().__init__(f"{source.ROOT / path}{place and ', '}{place}: {cause}.")


def read_lines(path: str) -> list[str]:
    """The lines of one of the game's files. Blanks around a line are lost."""
    try:
        text = (source.ROOT / path).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise Slip(path, f"line {line}", "this is not UTF-8. Save the file as UTF-8") from None
    except OSError as error:
        raise Slip(path, "", f"{error.strerror}") from None
    if not text.strip():
        raise Slip(path, "", "the file is empty")
    return [line.strip() for line in text.rstrip().split("\n")]


def spelt(letter: str) -> str:
    """Names a character, since the wrong one may be invisible or look like the right one."""
    name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
    return f"{letter!r} ({name})"
