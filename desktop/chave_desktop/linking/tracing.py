"""Makes the map of a linked drive, and reads a traceback through it.

A frame on the board shows a unit and a function's name, and a unit has many `__init__`. But that
name is only a place in the unit's table of names, and nothing else reads it. So each function is
pointed at a place that no other has, which tells them apart and takes no heap.
"""

import ast
import gzip
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from itertools import count

from chave_desktop.linking.bytecode import Bytecode, Function
from chave_desktop.linking.trees import DEFINITIONS, in_scope
from chave_desktop.linking.writing import Listing

# The words around the unit and the function are in the firmware's language.
_FRAME = re.compile(r'  \S.* "(?P<unit>[\w./]+)"(?P<rest>.*)')
_LABEL = re.compile(r"[A-Za-z_<][\w>]*", re.ASCII)
_ERROR = re.compile(r"(?P<kind>[A-Za-z_]\w*)(?P<message>: .*|:?)$")
_QUOTED = re.compile(r"(?<=')\w+(?=')|(?<=<)\w+(?= object)")


@dataclass
class Map:
    # The source's file, line and qualified name of each function. Overlays share many.
    functions: list[tuple[str, int, str]] = field(default_factory=list)
    units: dict[str, dict[str, int]] = field(
        default_factory=dict
    )  # By the name that a frame shows.
    members: dict[str, str] = field(default_factory=dict)  # These two go from spelling to name.
    globals: dict[str, str] = field(default_factory=dict)

    def to_bytes(self) -> bytes:
        return gzip.compress(
            json.dumps(asdict(self), separators=(",", ":"), sort_keys=True).encode(), mtime=0
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> "Map":
        """Raises ValueError if this is no map."""
        try:
            text = gzip.decompress(data)
        except (OSError, EOFError, zlib.error) as error:
            raise ValueError("it can't be unpacked") from error
        match json.loads(text):
            case {
                "functions": list(rows),
                "units": dict(units),
                "members": dict(members),
                "globals": dict(names),
            }:
                return cls(rows, units, members, names)
        raise ValueError("it lacks a part")

    def label(
        self, unit: str, listing: Listing, bytecode: Bytecode, true_names: dict[str, str]
    ) -> None:
        """Gives each function of a respelt unit a name of its own, and notes whose that is."""
        places = dict(_places(bytecode.top, ast.parse(listing.text), "", bytecode, true_names))
        functions = list(bytecode.top.family())[1:]
        numbers = {place: number for number, place in enumerate(self.functions)}
        labels = self.units[unit] = {}
        for function, label in zip(functions, _labels(functions, bytecode), strict=True):
            line, name = places[id(function)]
            place = (*listing.origin(line), name)
            if place not in numbers:
                numbers[place] = len(self.functions)
                self.functions.append(place)
            labels[label] = numbers[place]

    def translate(self, lines: list[str]) -> Iterator[str]:
        after_a_frame = False
        for line in lines:
            if frame := _FRAME.search(line):
                words = ["", *_LABEL.findall(frame["rest"])]
                yield self._frame(frame["unit"], words[-1]) or line
            elif after_a_frame and (error := _ERROR.search(line)):
                yield line[: error.start()] + self._error(error["kind"], error["message"])
            else:
                yield line
            after_a_frame = bool(frame) or (after_a_frame and not line.strip())

    def _frame(self, unit: str, label: str) -> str | None:
        if unit in self.units and label == "<module>":
            return f"  While loading {unit}"
        if label not in self.units.get(unit, ()):
            return None
        file, line, name = self.functions[self.units[unit][label]]
        return f'  File "{file}", in {name}, which starts at line {line}'

    def _error(self, kind: str, message: str) -> str:
        names = self.members | self.globals if kind == "NameError" else self.members
        if kind != "KeyError":  # What that quotes is data.
            message = _QUOTED.sub(lambda word: names.get(word[0], word[0]), message)
        return self.members.get(kind, kind) + message


def has_frames(lines: list[str]) -> bool:
    return any(map(_FRAME.search, lines))


def _places(
    parent: Function, scope: ast.AST, prefix: str, bytecode: Bytecode, true_names: dict[str, str]
) -> Iterator[tuple[int, tuple[int, str]]]:
    """Each function's line in the unit's text and its qualified name, by its id."""
    body = scope.body if isinstance(scope, (ast.Module, *DEFINITIONS)) else []
    inner = [node for node in in_scope(body) if isinstance(node, DEFINITIONS)]
    for function in parent.children:
        line = function.last_line()
        found: ast.AST = ast.Pass()
        name = bytecode.names[function.name]
        if not str(name).startswith("<"):
            found = next(one for one in inner if one.lineno <= line <= (one.end_lineno or line))
            line, name = found.lineno, true_names.get(found.name, found.name)
        yield id(function), (line, f"{prefix}{name}")
        yield from _places(function, found, f"{prefix}{name}.", bytecode, true_names)


def _labels(functions: list[Function], bytecode: Bytecode) -> list[str]:
    """A function keeps its own name if it is the first to have it."""
    free = {
        name: place
        for place, name in reversed(list(enumerate(bytecode.names)))
        if isinstance(name, str) and re.fullmatch(r"[\w<>]+", name, re.ASCII) and name != "<module>"
    }
    others = [one for one in functions if free.pop(str(bytecode.names[one.name]), None) is None]
    places = sorted(free.values(), reverse=True)
    new_names = (name for number in count() if (name := f"f_{number}") not in bytecode.names)
    for function in others:
        if not places:
            places.append(len(bytecode.names))
            bytecode.names.append(next(new_names))
        function.name = places.pop()
    return [str(bytecode.names[function.name]) for function in functions]
