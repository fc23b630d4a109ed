"""Turns the game's source into the files that a board gets."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache

from chave_desktop.flashing import compiler, payload
from chave_desktop.flashing.compiler import Complaint
from chave_desktop.flashing.slimming import slimmed

NEWEST_FIRMWARE = 10  # The last version of CircuitPython that is known to read this bytecode.

# After the header come two counts, of names and of constant objects, at seven bits to a byte.
_NO_CONSTANTS = re.compile(rb".{4}[\x80-\xff]*[\x00-\x7f]\x00", re.DOTALL)
_ONE_CONSTANT = "\n... is None\n"  # The interpreter has this object already, so it takes no heap.


def build() -> dict[str, bytes]:
    """What a flash writes, by path on the drive."""
    try:
        return compile_game(payload.files())
    except SyntaxError as error:  # In a module of the game that the build itself imports.
        raise Complaint(str(error.filename), error.lineno, error.msg) from None


def source_forms() -> dict[str, bytes]:
    """What else is ours if a drive has it, byte for byte, even with the manifest lost.

    A copy of rules/ or hardware/ isn't: the owner may have put it there for a program of their own.
    """
    with suppress(Exception):  # Whatever is wrong with the source, the manifest still tells.
        sources = payload.files().items()
        ours = {path: text for path, text in sources if "/" not in path or path.startswith("lib/")}
        return ours | payload.AUTORELOAD
    return dict(payload.AUTORELOAD)


def every_form() -> dict[str, bytes]:
    """All by which --remove can know our files. A game that can't be built mustn't stop it."""
    with suppress(Exception):
        return source_forms() | build()
    return source_forms()


def compile_game(game: dict[str, bytes]) -> dict[str, bytes]:
    """The same files with each x.py as x.mpy. The start files are checked, but must stay source."""
    sources = {path: contents for path, contents in game.items() if path.endswith(".py")}
    with ThreadPoolExecutor() as pool:
        bytecodes = list(pool.map(bytecode_of, sources, sources.values()))
    compiled = dict(game)
    for path, bytecode in zip(sources, bytecodes, strict=True):
        if path not in payload.START_FILES:
            del compiled[path]
            compiled[path.removesuffix(".py") + ".mpy"] = bytecode
    return compiled


@cache
def bytecode_of(path: str, source: bytes) -> bytes:
    """One module's bytecode, given its path on the drive."""
    try:
        text = source.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Complaint(path, line, "it is not saved as UTF-8") from None
    text = slimmed(text)
    bytecode = _run_compiler(path, text)
    # On the board, an empty table of constants is a pointer just past the table of names. The
    # collector then keeps whatever lies there, which can be a whole screen that has closed.
    if _NO_CONSTANTS.match(bytecode):
        bytecode = _run_compiler(path, text + _ONE_CONSTANT)
    return b"C" + bytecode[1:]


def for_micropython(bytecode: bytes) -> bytes:
    """A flashed .mpy file as MicroPython reads it."""
    return b"M" + bytecode[1:]


def _run_compiler(path: str, text: str) -> bytes:
    # The board holds the dotted name anyway, so as the name for tracebacks it costs no memory.
    name = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    try:
        # Level 3 leaves out the line numbers, which would take 2 KB of the heap.
        return compiler.compile(name, text, optimisation=3)
    except Complaint as complaint:
        raise Complaint(path, complaint.line, complaint.cause) from None
