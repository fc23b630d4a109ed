"""Finds the files that go on the board, in an installed wheel or in a checkout."""

import sys
from collections.abc import Sequence
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

_HERE = Path(__file__).resolve().parent
ROOT = _HERE / "_drive" if (_HERE / "_drive").is_dir() else _HERE.parents[1]
_PARENTS = {"rules": ROOT, "hardware": ROOT, "chave": ROOT / "lib"}


class _DeviceFinder(MetaPathFinder):
    """Serves the board's three packages. On sys.path, code.py would hide Python's own `code`."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(_PARENTS[name])]) if name in _PARENTS else None


def make_importable() -> None:
    sys.meta_path.insert(0, _DeviceFinder())
