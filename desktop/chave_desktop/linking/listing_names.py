"""Makes the lists of the firmware's names from circuitpython-stubs, which flashing doesn't need.

Run `python -m chave_desktop.linking.listing_names` after changing the version of the stubs.
"""

import ast
import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from chave_desktop.linking.trees import identifiers

FOLDER = Path(__file__).with_name("names")
_BOARD = "board_definitions/pygamer/__init__.pyi"
_PIN = re.compile(r"^(?:def )?([A-Za-z_]\w*)[:(]", re.MULTILINE)
_GENERIC = re.compile(r"(def \w+)\[\w+\]")  # Python 3.11 can't parse that.
_NAME = re.compile("[A-Za-z][A-Za-z0-9_]*")
# The PyGamer's firmware has these modules, but leaves out many of their names.
_PARTIAL = ("ulab", "_bleio", "alarm")
_HEADING = "# Made from circuitpython-stubs by listing_names.py.\n"


def lists() -> dict[str, str]:
    """The text of each file."""
    stubs = metadata.distribution("circuitpython-stubs")
    paths = sorted(path.as_posix() for path in stubs.files or () if path.suffix == ".pyi")
    texts = {path: Path(str(stubs.locate_file(path))).read_text("utf-8") for path in paths}
    # Some other boards have pins whose names Python can't parse.
    boards = [path for path in paths if _module(path) == _module(_BOARD) and path != _BOARD]
    trees = {
        path: ast.parse(_GENERIC.sub(r"\1", texts[path])) for path in paths if path not in boards
    }
    every = {name for tree in trees.values() for name in identifiers(ast.walk(tree))}
    every |= {_module(path) for path in paths}
    every |= {name for path in boards for name in _PIN.findall(texts[path])}

    included = re.findall(r"\w+", str(ast.get_docstring(trees[_BOARD])).split("modules:")[1])
    doubts: dict[str, int] = {}
    for path, tree in trees.items():
        if path == _BOARD or (_module(path) in included and _module(path) != "board"):
            for name, doubt in [("board" if path == _BOARD else _module(path), 0), *_offered(tree)]:
                doubt += 2 * (_module(path) in _PARTIAL)
                doubts[name] = min(doubt, doubts.get(name, doubt))
    spare = sorted(
        filter(_NAME.fullmatch, doubts), key=lambda name: (doubts[name], len(name), name)
    )
    return {
        "firmware.txt": _text("Every name in the API of any board.", sorted(every)),
        "spare.txt": _text("Names that the PyGamer holds in flash, the surest first.", spare),
    }


def _module(path: str) -> str:
    return path.partition("/")[0].removesuffix("-stubs")


def _offered(scope: ast.Module | ast.ClassDef) -> Iterator[tuple[str, int]]:
    """Each name, and how likely it is that only the stubs have it."""
    for node in scope.body:
        match node:
            case ast.ClassDef():
                yield node.name, 0
                yield from _offered(node)
            case ast.AnnAssign(target=ast.Name(id=name)):
                yield name, 0
            case ast.FunctionDef(args=given):
                yield node.name, 0
                yield from ((one.arg, 0) for one in given.kwonlyargs)
                # The firmware needs a parameter's name only if it takes keywords at all.
                keywords = given.kwonlyargs or node.name == "__init__"
                yield from ((one.arg, 1 if keywords else 3) for one in given.args)


def _text(title: str, names: list[str]) -> str:
    return f"# {title}\n{_HEADING}" + "".join(name + "\n" for name in names)


if __name__ == "__main__":
    for file, text in lists().items():
        (FOLDER / file).write_text(text, "ascii", newline="\n")
