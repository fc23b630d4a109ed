"""What the code that goes on the board may import, and which Python it may use."""

import ast

import pytest

from chave_desktop.source import ROOT
from support import dialect

FILES = sorted(
    path.relative_to(ROOT).as_posix()
    for pattern in ("*.py", "rules/**/*.py", "hardware/**/*.py", "lib/**/*.py")
    for path in ROOT.glob(pattern)
)
BUILT_INS = {"binascii", "collections", "gc", "os", "struct", "sys"}
FIRMWARE = BUILT_INS | dialect.words(
    "analogio array atexit audiocore audioio bitmaptools board digitalio displayio keypad locale",
    "microcontroller storage supervisor time traceback usb_hid usb_midi vectorio",
    "audiobusio audiopwmio busio fourwire",
    "adafruit_display_text adafruit_st7735r adafruit_st7789 neopixel",
)
DRAWING = {"displayio", "vectorio", "bitmaptools", "adafruit_display_text"}


def imports(tree):
    """Those that run. The ones under TYPE_CHECKING are only for mypy."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            yield from imports(node)


def allowed(file, name):
    top = name.partition(".")[0]
    if file.startswith("rules/"):
        return top == "rules"
    if file.startswith("hardware/") or "/" not in file:
        return top in FIRMWARE | {"hardware"} or (top == "chave" and "/" not in file)
    if file.startswith(("lib/chave/draw/", "lib/chave/play/")):
        return top in BUILT_INS | DRAWING | {"chave", "rules", "hardware"}
    return top in BUILT_INS | {"chave", "rules", "hardware"}


@pytest.mark.parametrize("file", FILES)
def test_imports_and_dialect(file):
    source = (ROOT / file).read_text(encoding="utf-8")
    assert [name for name in imports(ast.parse(source)) if not allowed(file, name)] == []
    assert dialect.faults(source) == []


@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("rules/game.py", "import struct"),
        ("hardware/display.py", "from chave import texts"),
        ("hardware/sound.py", "import audiomixer"),
        ("lib/chave/app.py", "def f():\n    import displayio"),
        ("lib/chave/app.py", "from typing import Any"),
        ("code.py", "import chave_desktop"),
    ],
)
def test_a_forbidden_import_is_caught(file, line):
    assert not all(allowed(file, name) for name in imports(ast.parse(line)))


@pytest.mark.parametrize(
    "line",
    [
        "[*a, 1]",
        "{**a}",
        "def f(a, /): pass",
        "async def f(): pass",
        "async for a in b: pass",
        "async with a: pass",
        "await a",
        "a[::-1]",
        "next(a, None)",
        "zip(a, b, strict=True)",
        "a.split(sep=',')",
        "sorted(a, key=len)",
        "a.zfill(2)",
        "a.title()",
        "a.upper()",
        "math.log2(a)",
        "format(a)",
        "try: pass\nexcept: pass",
        "try: pass\nexcept FileNotFoundError: pass",
        "class A:\n    def __setattr__(self): pass",
        'f"{a}" f"{b}"',
        'rf"{a}"',
        "a = 0.001",
        "a.startswith(('b', 'c'))",
        "a.endswith(('b',), 1)",
        "a.endswith(tuple(b))",
        "a.startswith(b + ('c',))",
        "a.startswith('b' if c else ('d', 'e'))",
        "_ENDS = 'b', 'c'\ndef f(a): return a.endswith(_ENDS)",
        "b = ('c',)\nd = b\na.endswith(d)",
        "self.ends = ('b', 'c')\na.endswith(self.ends)",
        "def f(a, b: 'tuple[str, ...]'): return a.endswith(b)",
        "def f(a, *b): return a.endswith(b)",
    ],
)
def test_what_the_board_lacks_is_caught(line):
    assert dialect.faults(line)


@pytest.mark.parametrize(
    "line",
    [
        "a.startswith('b') or a.endswith(b'c', 1)",
        "b, c = 'd', 'e'\na.startswith(b)",
        "b = b + 'c'\na.startswith(b)",
        "ENDS = 'b', 'c'\nfor end in ENDS: a.endswith(end) or a.endswith(ENDS[0])",
    ],
)
def test_a_single_prefix_or_suffix_passes(line):
    assert dialect.faults(line) == []
