"""settings.toml as the firmware reads it, which is a line at a time, and only a little of TOML.

A true TOML parser would take what the board can't, and refuse a file for a slip in another
program's line, which the board passes over.
"""

import re

NAME = "settings.toml"

_STRING = re.compile(rb'\s*"((?:[^"\\]|\\.)*)"\s*(?:#.*)?', re.DOTALL)
_ESCAPE = re.compile(rb"\\(?:u([0-9A-Fa-f]{4})|U(00(?:0[0-9A-Fa-f]|10)[0-9A-Fa-f]{4})|(.))", re.S)
_CONTROLS = {b"b": b"\b", b"r": b"\r", b"n": b"\n", b"t": b"\t", b"v": b"\v", b"f": b"\f"}


def visible(contents: bytes) -> list[bytes]:
    """The lines above the first [table], with their endings. The firmware reads no further."""
    lines = re.findall(rb"[^\n]*\n|[^\n]+", contents)
    tables = [number for number, line in enumerate(lines) if line.lstrip().startswith(b"[")]
    return lines[: tables[0]] if tables else lines


def key_of(line: bytes) -> str:
    key, equals, _ = line.partition(b"=")
    return key.strip().decode(errors="replace") if equals else ""


def string_in(line: bytes) -> str:
    """The value of a line. Raises ValueError unless it is a string that every firmware takes."""
    if not (found := _STRING.fullmatch(line.partition(b"=")[2])):
        raise ValueError(
            "its value must be on one line, between plain double quotes, with only plain spaces "
            "or a comment outside them"
        )
    try:
        return _ESCAPE.sub(_unescaped, found[1]).decode()
    except UnicodeError:
        raise ValueError("it has a letter that is not UTF-8. Save the file as UTF-8") from None


def line_for(contents: bytes, key: str) -> bytes | None:
    return next((line for line in visible(contents) if key_of(line) == key), None)


def _unescaped(escape: re.Match[bytes]) -> bytes:
    if escape[3] in (b"u", b"U"):
        raise ValueError("it has a \\u that is no letter's number")
    if escape[3]:
        return _CONTROLS.get(escape[3], escape[3])
    return chr(int(escape[1] or escape[2], 16)).encode()
