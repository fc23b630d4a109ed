"""Writes each unit as Python, and remembers where in the source each of its lines came from."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from chave_desktop.linking.dialect import is_foreign
from chave_desktop.linking.places import PACKAGE
from chave_desktop.linking.program import Statement
from chave_desktop.linking.screens import OPENS
from chave_desktop.linking.trees import identifiers, is_symbol, module_of, short
from chave_desktop.linking.units import Plan, Unit

Line = tuple[str, str, int]  # The text, and the source's file and line.


@dataclass
class Listing:
    """One unit's text."""

    name: str
    lines: list[Line]

    @property
    def text(self) -> str:
        return "".join(text + "\n" for text, _, _ in self.lines)

    def origin(self, line: int) -> tuple[str, int]:
        return self.lines[min(line, len(self.lines)) - 1][1:]


class Writer:
    """Each symbol gets a name that nothing else in the program has, so nothing can hide it."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.statements = plan.program.ordered(
            {one for unit in plan.units() for one in unit.statements}
        )
        names = [name for one in self.statements for name in identifiers(one.nodes)]
        self.members = {name for name in names if not is_symbol(name)} | {OPENS}
        taken = (
            self.members
            | set(dir(builtins))
            | {short(name) for name in names if module_of(name) == "builtins"}
        )
        self.spelling: dict[str, str] = {}
        for symbol in dict.fromkeys(filter(is_symbol, names)):
            name = short(symbol)
            if module_of(symbol) != "builtins":
                name = next(one for one in _spellings(name) if one not in taken)
            self.spelling[symbol] = name
            taken.add(name)
        self._lines = {statement: self._write(statement) for statement in self.statements}

    def listings(self) -> list[Listing]:
        return [Listing(unit.name, list(self._unit(unit))) for unit in self.plan.units()]

    def start_files(self) -> dict[str, str]:
        return {
            run.start.module.path: run.start.rewritten(
                run.homes, [[unit.name for unit in stage] for stage in run.stages], self.spelling
            )
            for run in self.plan.runs
        }

    def _unit(self, unit: Unit) -> Iterator[Line]:
        own = {symbol for statement in unit.statements for symbol in statement.defines}
        wanted: dict[str, list[str]] = defaultdict(list)
        top = unit.statements[0].module.path, 1
        for symbol in sorted({used for one in unit.statements for used in one.uses} - own):
            module, _, member = symbol.partition(":")
            name = self.spelling[symbol]
            if is_foreign(symbol):
                alias = "" if name == (member or module) else f" as {name}"
                if member:
                    wanted[module].append(member + alias)
                else:
                    yield f"import {module}{alias}", *top
            elif module != "builtins":
                wanted[f"{PACKAGE}.{unit.homes[symbol]}"].append(name)
        for module, names in wanted.items():
            yield f"from {module} import {', '.join(names)}", *top
        for statement in unit.statements:
            yield from self._lines[statement]
        if unit.opens:
            yield f"{OPENS} = {self.spelling[unit.opens]}", *top

    def _write(self, statement: Statement) -> list[Line]:
        text = self._unparse(statement)
        # Written out, each statement has a line of its own, in the order of the source's tree.
        pairs = zip(_statements(ast.parse(text).body[0]), _statements(statement.node), strict=True)
        origins = {written.lineno: source.lineno for written, source in pairs}
        lines, origin = [], statement.node.lineno
        for number, line in enumerate(text.split("\n"), 1):
            origin = origins.get(number, origin)
            lines.append((line, statement.module.path, origin))
        return lines

    def _unparse(self, statement: Statement) -> str:
        """The tree has its symbols back afterwards."""
        before: list[tuple[ast.AST, str, object]] = []
        for node in statement.nodes:
            if isinstance(node, ast.Global):
                before.append((node, "names", node.names))
                node.names = [self.spelling.get(name, short(name)) for name in node.names]
            field = "id" if isinstance(node, ast.Name) else "name"
            if (symbol := getattr(node, field, None)) in self.spelling:
                before.append((node, field, symbol))
                setattr(node, field, self.spelling[symbol])
        text = ast.unparse(statement.node)
        for node, field, value in before:
            setattr(node, field, value)
        return text


def _spellings(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}_{number}" for number in count(2))


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    if isinstance(node, ast.stmt):
        yield node
    for field in ("body", "handlers", "orelse", "finalbody"):
        for child in getattr(node, field, ()):
            yield from _statements(child)
