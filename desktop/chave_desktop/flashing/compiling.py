"""Turns the game's source into the files that a board gets."""

from contextlib import suppress
from functools import lru_cache

from chave_desktop import linking
from chave_desktop.flashing import compiler, payload
from chave_desktop.flashing.compiler import Complaint
from chave_desktop.linking.bytecode import Bytecode

NEWEST_FIRMWARE = 10  # The last version of CircuitPython that is known to read this bytecode.
_NO_ASSERTS = 2


def build() -> dict[str, bytes]:
    """What a flash writes, by path on the drive."""
    try:
        return link().files
    except SyntaxError as error:  # In a module of the game that the build itself imports.
        raise Complaint(str(error.filename), error.lineno, error.msg) from None


def driver(name: str | None) -> dict[str, bytes]:
    """What a flash adds for a screen that the firmware doesn't start."""
    files = {}
    for path, text in payload.driver(name).items():
        module = path.removeprefix("lib/").removesuffix(".py")
        bytecode = Bytecode(compiler.compile(module, text.decode(), _NO_ASSERTS))
        files[f"lib/{module}.mpy"] = bytecode.for_the_board()
    return files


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


def link() -> linking.Linked:
    files, names = _linked(tuple(payload.files().items()))
    return linking.Linked(dict(files), names)


@lru_cache(maxsize=1)
def _linked(files: tuple[tuple[str, bytes], ...]) -> linking.Linked:
    compiler.find()  # With no compiler, say so before seconds of linking.
    return linking.link(dict(files), _compile)


def _compile(name: str, text: str, optimisation: int) -> bytes:
    try:
        return compiler.compile(name, text, optimisation)
    except Complaint as complaint:
        raise SyntaxError(complaint.cause, (name, complaint.line, None, None)) from None
