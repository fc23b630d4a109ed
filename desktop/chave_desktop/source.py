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

    gives_way = True

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _PARENTS or (self.gives_way and self._is_taken(name)):
            return None
        return PathFinder.find_spec(name, [str(_PARENTS[name])])

    def _is_taken(self, name: str) -> bool:
        specs = (finder.find_spec(name, None) for finder in sys.meta_path if finder is not self)
        return any(spec and _holds_code(spec) for spec in specs)


def _holds_code(spec: ModuleSpec) -> bool:
    """Python takes any folder for a package, even one of documents that happens to be `rules`."""
    folders = spec.submodule_search_locations or ()
    return bool(spec.origin) or any(any(Path(folder).glob("*.py")) for folder in folders)


_FINDER = _DeviceFinder()


def make_importable() -> None:
    """Offers the board's packages under any of their names that the program isn't using."""
    sys.meta_path.insert(0, _FINDER)


def claim_names() -> None:
    """Makes the board's packages win. The `chave` command needs its own wherever it is run."""
    _FINDER.gives_way = False
