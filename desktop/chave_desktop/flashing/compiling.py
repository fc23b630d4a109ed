"""Turns the game's source into bytecode for CircuitPython 9 and 10.

MicroPython 1.23's compiler makes the same bytes as CircuitPython's own, but for the first, as long
as the code has no `async` or `await`.
"""

import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import metadata
from pathlib import Path

from chave_desktop.flashing import Refusal
from chave_desktop.flashing.payload import START_FILES

# Format 6, with no native code, and with small integers of 31 bits.
_MICROPYTHON_HEADER = b"M\x06\x00\x1f"
_TYPE_CHECKING_FLAG = re.compile(rb"^TYPE_CHECKING = False", re.MULTILINE)


def compile_game(game: dict[str, bytes]) -> dict[str, bytes]:
    """The same files with each x.py as x.mpy, but for the start files, which must be source."""
    modules = [path for path in game if path.endswith(".py") and path not in START_FILES]
    with ThreadPoolExecutor() as pool:
        bytecodes = list(pool.map(bytecode_of, modules, [game[path] for path in modules]))
    compiled = {path[:-2] + "mpy": code for path, code in zip(modules, bytecodes, strict=True)}
    return {path: contents for path, contents in game.items() if path not in modules} | compiled


@cache
def bytecode_of(path: str, source: bytes) -> bytes:
    """One module's bytecode, given its path on the drive."""
    # The board holds the dotted name anyway, so as the name for tracebacks it costs no memory.
    name = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "module.py").write_bytes(_without_type_checking(source))
        command = [_compiler(), "-s", name, "-o", "module.mpy", "module.py"]
        result = subprocess.run(command, cwd=folder, capture_output=True)
        if result.returncode:
            raise Refusal(f"{path} doesn't compile: {result.stderr.decode(errors='replace')}")
        bytecode = Path(folder, "module.mpy").read_bytes()
    if not bytecode.startswith(_MICROPYTHON_HEADER):
        raise Refusal(f"{path} was compiled to a format that the board can't read.")
    return b"C" + bytecode[1:]


def for_micropython(bytecode: bytes) -> bytes:
    """A flashed .mpy file as MicroPython reads it."""
    return b"M" + bytecode[1:]


def _without_type_checking(source: bytes) -> bytes:
    """Lets the compiler drop the imports that only mypy needs. Every line keeps its number."""
    plain = _TYPE_CHECKING_FLAG.sub(b"", source).replace(b"if TYPE_CHECKING:", b"if False:")
    return source if b"TYPE_CHECKING" in plain else plain


@cache
def _compiler() -> Path:
    return Path(str(metadata.distribution("mpy-cross").locate_file("mpy_cross/mpy-cross")))
