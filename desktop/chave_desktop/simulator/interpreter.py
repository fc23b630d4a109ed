"""A Python of its own for the board's code: its own modules, and only the firmware's built-ins."""

import __future__

import builtins
import os
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from chave_desktop.simulator.circuit import Circuit
from chave_desktop.simulator.firmware import (
    audio,
    bitmaps,
    keypad,
    layers,
    module,
    pins,
    screens,
    system,
)
from chave_desktop.simulator.firmware.drive import Drive

BUILT_INS = """
    __build_class__ abs all any bin bool bytearray bytes callable chr classmethod delattr dict dir
    divmod enumerate filter float frozenset getattr globals hasattr hash hex id int isinstance
    issubclass iter len list locals map max memoryview min object oct ord pow property range repr
    reversed round set setattr slice sorted staticmethod str sum super tuple type zip
    ArithmeticError AssertionError AttributeError BaseException EOFError Exception GeneratorExit
    ImportError IndexError KeyboardInterrupt KeyError LookupError MemoryError NameError
    NotImplementedError OSError OverflowError RuntimeError StopIteration SyntaxError SystemExit
    TypeError UnicodeError ValueError ZeroDivisionError
""".split()  # noqa: SIM905
_SEARCH_PATH = ("", "/lib")


class Interpreter:
    """The firmware starts a fresh one for boot.py, and another for code.py."""

    def __init__(self, circuit: Circuit) -> None:
        circuit.claimed_pins.clear()
        circuit.background_tasks.clear()
        self.modules: dict[str, ModuleType] = {}
        self.main = ModuleType("__main__")
        # A start looks for a hundred files, and pathlib would take longer than running them.
        self._drive, self._spend = str(circuit.drive), circuit.spend
        self._files, self._at_exit = Drive(circuit), system.AtExit()
        version = SimpleNamespace(name="circuitpython", version=(circuit.firmware, 2, 0))
        stand_ins = [
            module("sys", modules=self.modules, exit=sys.exit, implementation=version),
            *system.modules(circuit, self._files, self._at_exit),
            *pins.modules(circuit),
            *bitmaps.modules(circuit),
            *layers.modules(),
            *keypad.modules(),
            *audio.modules(circuit),
        ]
        self.firmware = {stand_in.__name__: stand_in for stand_in in stand_ins}
        screens.add_to(self.firmware, circuit)
        self._built_ins = {name: getattr(builtins, name) for name in BUILT_INS} | {
            "__import__": self._import,
            "next": _next,
            "open": self._files.open,
            "print": lambda *words: circuit.console.append(" ".join(map(str, words))),
        }

    def run(self, file: str) -> None:
        try:
            self._run_to_its_end(file)
        finally:
            self._files.abandon()

    def _run_to_its_end(self, file: str) -> None:
        """Only a reset or a cut gets past the functions for the exit, and the closing of files."""
        try:
            self._execute(self.main, "/" + file)
        except (Exception, SystemExit, KeyboardInterrupt):
            self._end()
            raise
        self._end()

    def _end(self) -> None:
        self._at_exit.run()
        self._files.close_all()

    def _import(
        self,
        name: str,
        _globals: object = None,
        _locals: object = None,
        wanted: Sequence[str] | None = None,
        _level: int = 0,
    ) -> ModuleType:
        found = self._load(name)
        for child in wanted or ():
            if not hasattr(found, child) and hasattr(found, "__path__"):
                self._load(f"{name}.{child}")
        return found if wanted else self._load(name.partition(".")[0])

    def _load(self, name: str) -> ModuleType:
        if found := self.firmware.get(name) or self.modules.get(name):
            return found
        package, _, child = name.rpartition(".")
        parent = self._load(package) if package else None
        if name in self.modules:  # Its package has just imported it.
            return self.modules[name]
        folders = getattr(parent, "__path__", ()) if parent else _SEARCH_PATH
        loaded = self.modules[name] = ModuleType(name)
        try:
            self._execute(loaded, self._locate(loaded, [f"{folder}/{child}" for folder in folders]))
        except BaseException:
            del self.modules[name]
            raise
        self._spend("import")
        if parent:
            setattr(parent, child, loaded)
        return loaded

    def _locate(self, wanted: ModuleType, stems: list[str]) -> str:
        for stem in stems:
            if os.path.isdir(self._drive + stem):
                wanted.__path__ = [stem]
                return stem + "/__init__.py"
            if os.path.isfile(f"{self._drive}{stem}.py"):
                return stem + ".py"
        raise ImportError(f"no module named '{wanted.__name__}'")

    def _execute(self, into: ModuleType, file: str) -> None:
        vars(into).update(__file__=file, __builtins__=self._built_ins)
        with open(self._drive + file, "rb", buffering=0) as source:
            code = _compile(source.read(), file)
        exec(code, vars(into))


@cache
def _compile(source: bytes, file: str) -> CodeType:
    # The board never evaluates annotations, and Adafruit's libraries rely on that.
    code: CodeType = compile(source, file, "exec", flags=__future__.annotations.compiler_flag)
    return code


def _next(iterator: Iterator[Any], /) -> Any:
    """The firmware's takes no default."""
    return next(iterator)
