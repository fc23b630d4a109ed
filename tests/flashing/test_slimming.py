"""Slimmed and compiled, a module does what its source does."""

import ast
import re
import subprocess

import pytest

from chave_desktop.flashing import compiling, payload
from chave_desktop.flashing.slimming import slimmed

SOURCES = {path: data.decode() for path, data in payload.files().items() if path.endswith(".py")}

# Each is a module, and the names in it that become constants.
MODULES = {
    "one": ("_A = 7\ndef f(n=_A): return n * _A\nprint(f(), [_A for _ in 'ab'])", "_A"),
    "several": ("_A, _B_2 = 1, 0x20  # é\nprint(_A, _B_2, f'{_A}')", "_A _B_2"),
    "large": ("_A = 0xFFFFFFFF\nprint(_A + 1, _A >> 4)", "_A"),
    "in a class": ("_A = 1\nclass C:\n    b = _A\nprint(C.b)", "_A"),
    "an attribute too": ("_A = 1\nclass C: pass\nC._A = 2\nprint(_A, C._A)", "_A"),
    "after a form feed": ("# \f\n_A = 1\nprint(_A)", "_A"),
    "public": ("A = 1\n_b = 2\nprint(A, _b)", ""),
    "half public": ("_A, B = 1, 2\nprint(_A, B)", ""),
    "no integer": ("_A = True\n_B = 'b'\n_C = 1, 2\n_D, _E = _C\nprint(_A, _B, _C, _D, _E)", ""),
    "chained": ("_A = _B = 1\nprint(_A, _B)", ""),
    "sharing a line": ("_A = 1; print(_A)", ""),
    "over two lines": ("_A, _B = (1,\n    2)\nprint(_A, _B)", ""),
    "inside a text": ("print('''\n_A = 1\n''')", ""),
    "used above": ("def f(): return _A\n_A = 1\nprint(f())", ""),
    "set twice": ("_A = 1\nprint(_A)\n_A += 1\nprint(_A)", ""),
    "a global": ("_A = 1\ndef f():\n    global _A\n    _A = 2\nf()\nprint(_A)", ""),
    "a local too": ("_A = 1\nprint([_A for _A in 'ab'], _A)", ""),
    "a parameter too": ("_A = 1\ndef f(_A): return _A\nprint(f(2), _A)", ""),
    "a keyword too": ("_A = 1\nprint(dict(_A=2), _A)", ""),
    "a function too": ("_A = 1\ndef _A(): return 2\nprint(_A())", ""),
    "imported over": ("_A = 1\nimport sys as _A\nprint(_A.__name__)", ""),
    "deleted": ("_A = 1\nprint(_A)\ndel _A", ""),
    "for mypy": ("TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import nothing\nprint(1)", ""),
}


def constants(text):
    return re.findall(r"\b(_\w+) = const\(", slimmed(text))


def run(micropython, folder, file, contents):
    folder.mkdir(exist_ok=True)
    (folder / file).write_bytes(contents)
    command = [micropython, "-c", "import probe"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def run_both(micropython, folder, text):
    bytecode = compiling.for_micropython(compiling.bytecode_of("probe.py", text.encode()))
    source = run(micropython, folder / "source", "probe.py", text.encode())
    return source, run(micropython, folder / "compiled", "probe.mpy", bytecode)


@pytest.mark.parametrize("case", MODULES)
def test_only_a_private_integer_that_is_set_once_becomes_a_constant(case):
    text, names = MODULES[case]
    assert constants(text) == names.split()
    assert slimmed(text).count("\n") == text.count("\n")


@pytest.mark.parametrize("case", MODULES)
def test_a_compiled_module_behaves_as_its_source(micropython, tmp_path, case):
    source, compiled = run_both(micropython, tmp_path, MODULES[case][0])
    assert source[0] == 0 and compiled == source


def test_a_constants_name_is_left_out_of_the_bytecode():
    bytecode = compiling.bytecode_of("probe.py", b"_HIDDEN = 1\nSHOWN = _HIDDEN\n")
    assert (b"_HIDDEN" in bytecode, b"SHOWN" in bytecode) == (False, True)


def test_a_traceback_names_the_module_and_function_and_only_source_gives_the_line(
    micropython, tmp_path
):
    source, compiled = run_both(micropython, tmp_path, "def fail():\n\n    1 // 0\nfail()")
    assert 'File "probe.py", line 3, in fail' in source[1]
    assert 'File "probe", line 1, in fail' in compiled[1]


def reached_from_outside(text):
    """The names that a module takes from another, or might."""
    for node in ast.walk(ast.parse(text)):
        match node:
            case ast.ImportFrom(names=names):
                yield from (alias.name for alias in names)
            case ast.Attribute(attr=name) | ast.Constant(value=str(name)):
                yield name


def test_no_module_uses_anothers_private_constant():
    """Compiled, the name is gone, so this would fail on the board alone."""
    gone = {name for text in SOURCES.values() for name in constants(text)}
    assert "_HOLD_MS" in gone
    uses = {path: gone.intersection(reached_from_outside(text)) for path, text in SOURCES.items()}
    assert {path: names for path, names in uses.items() if names} == {}


@pytest.mark.parametrize("line", ["from a import _B as b", "a._B", "getattr(a, '_B')"])
def test_such_a_use_is_caught(line):
    assert "_B" in reached_from_outside(line)


def test_no_assert_does_any_work():
    """The compiler leaves asserts out, and with them any call or assignment inside."""
    working = [
        (path, statement.lineno)
        for path, text in SOURCES.items()
        for statement in ast.walk(ast.parse(text))
        if isinstance(statement, ast.Assert)
        for node in ast.walk(statement.test)
        if isinstance(node, ast.NamedExpr)
        or (isinstance(node, ast.Call) and ast.unparse(node.func) not in ("isinstance", "len"))
    ]
    assert working == []
