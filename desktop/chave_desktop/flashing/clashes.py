"""Which names can't share a drive with the game, given how CircuitPython looks for files."""

from collections.abc import Collection

from chave_desktop.flashing.listing import folders_of, parents

# The firmware runs only the first that it finds of each group.
START_ORDERS = (
    ("code.txt", "code.py", "main.py", "main.txt"),
    ("boot.py", "boot.txt"),
    ("safemode.py", "safemode.txt"),
)
START_NAMES = tuple(name for order in START_ORDERS for name in order)
_MODULE_SUFFIXES = (".py", ".mpy")


class Clashes:
    """An import tries the root and then lib/, and in each a folder, then x.py, then x.mpy.

    Whichever comes first hides the others, so every other form of one of our modules clashes.
    """

    def __init__(self, paths: Collection[str]) -> None:
        files = {path.lower() for path in paths}
        sources = files.difference(START_NAMES)
        modules = {path.rpartition(".")[0] for path in sources if path.endswith(_MODULE_SUFFIXES)}
        modules |= folders_of(modules) - {"lib"}
        modules |= {_in_other_place(module) for module in modules if _is_top_level(module)}
        forms = {module + suffix for module in modules for suffix in _MODULE_SUFFIXES}
        self._files = files | folders_of(files) | forms | set(START_NAMES)
        self._folders = (files | modules) - folders_of(files)

    def file(self, path: str) -> bool:
        return path.lower() in self._files or self._inside_a_clash(path)

    def folder(self, path: str) -> bool:
        return path.lower() in self._folders or self._inside_a_clash(path)

    def _inside_a_clash(self, path: str) -> bool:
        return not self._folders.isdisjoint(parents(path.lower()))


def starts_before(path: str) -> tuple[str, ...]:
    """The start files that this one would hide."""
    name = path.lower()
    return next((order[order.index(name) + 1 :] for order in START_ORDERS if name in order), ())


def _is_top_level(module: str) -> bool:
    return "/" not in module.removeprefix("lib/")


def _in_other_place(module: str) -> str:
    return module.removeprefix("lib/") if module.startswith("lib/") else f"lib/{module}"
