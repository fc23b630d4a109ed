"""The standard streams, which may be closed, lack a letter, or obey what is printed on them."""

import codecs
import errno
import io
import os
import re
import stat
import sys
from typing import TextIO

# Windows gives redirected output a code page that has neither mark.
STAND_INS = {"●": "(*)", "○": "(o)"}
_SUBSTITUTING = "chave.substitute"
# The controls but for tab, and the letters that break a line or turn it round.
_COMMANDS = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def as_text(line: str) -> str:
    """Spells out what a terminal would obey. Any line with a name from outside needs this."""
    return _COMMANDS.sub(lambda command: command[0].encode("unicode_escape").decode(), line)


def with_home(word: str) -> str:
    """Expands a leading ~. In a name such as ~CIRCUITPY, which is no user's, it stays."""
    # Windows' Python makes up a home for any name.
    named = sys.platform == "win32" and word[1:2] not in ("", "/", "\\")
    return word if named else os.path.expanduser(word)


def tolerate_any_encoding() -> None:
    """A letter that a stream lacks, in a drive's name say, becomes a stand-in or a ?."""
    codecs.register_error(_SUBSTITUTING, _substitute)
    handlers = (sys.stdin, "replace"), (sys.stdout, _SUBSTITUTING), (sys.stderr, _SUBSTITUTING)
    for stream, errors in handlers:
        if isinstance(stream, io.TextIOWrapper):
            # Rows piped in from a file may end their lines in any of the three ways.
            stream.reconfigure(errors=errors, newline=None)


def _substitute(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(STAND_INS.get(letter, "?") for letter in lacking), error.end


def stand_in_for_closed_streams() -> None:
    """Python gives None for a stream that the shell has closed, as with >&-."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports it as EINVAL, which it also gives for much else."""
    if sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename:
        return stat.S_ISFIFO(os.fstat(1).st_mode)
    return error.errno == errno.EPIPE


def silence(stream: TextIO) -> None:
    """Python flushes the stream again as it exits, and would fail the command for that."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
