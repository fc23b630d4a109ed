"""Finds the classes whose objects can outlast a screen, by the annotations that mypy has checked.

They are the classes that code.py makes, and then, over and over: those that a lasting class names
or makes, its subclasses, and those of what any function hands to its constructor. The search stops
at the screens, since the app drops each before it opens the next.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator

from chave_desktop.linking.modules import Module
from chave_desktop.linking.program import Program, Statement
from chave_desktop.linking.state import is_record
from chave_desktop.linking.trees import module_of, parameters, root_of, short


class Lifetimes:
    def __init__(self, program: Program, live: list[Statement]) -> None:
        self._program = program
        self._classes = {
            symbol: statement
            for statement in live
            if isinstance(statement.node, ast.ClassDef) or is_record(statement)
            for symbol in sorted(statement.defines)
        }
        self._children: dict[str, list[str]] = defaultdict(list)
        for symbol, statement in self._classes.items():
            for base in statement.node.bases if isinstance(statement.node, ast.ClassDef) else ():
                self._children[root_of(base)].append(symbol)
        self._given: dict[str, list[str]] = defaultdict(list)
        for statement in live:
            self._note_calls(statement)

    def lasting(self, roots: Iterable[str], screens: Iterable[str]) -> dict[str, str]:
        """Each lasting class, with the name of what holds it."""
        stops = list(screens)
        for symbol in stops:
            stops += self._children[symbol]
        found: dict[str, str] = {}
        waiting = [(root, "code.py") for root in roots]
        waiting += [(one, short(screen)) for screen in stops for one in self._taken_by(screen)]
        for symbol, holder in waiting:
            if symbol not in found and symbol not in stops and self._program.definers.get(symbol):
                found[symbol] = holder
                waiting += [(one, holder) for one in self._children[symbol]]
                waiting += [(one, short(symbol)) for one in self._held_by(symbol)]
        return {symbol: holder for symbol, holder in found.items() if symbol in self._classes}

    def named_in(self, module: Module, hints: Iterable[ast.AST]) -> list[str]:
        """The classes that some annotations name, through any aliases and protocols."""
        symbols = [one for hint in hints for one in self._symbols(module.name, hint)]
        for symbol in symbols:
            home = self._program.modules.get(module_of(symbol))
            match home and home.types.get(short(symbol)):
                case ast.ClassDef() as protocol:
                    more: Iterable[str] = self._fitting(protocol)
                case ast.Assign(value=alias) | ast.AnnAssign(value=ast.expr() as alias):
                    more = self._symbols(module_of(symbol), alias)
                case _:
                    more = self._aliased(symbol)
            symbols += [one for one in more if one not in symbols]
        return [symbol for symbol in symbols if symbol in self._classes]

    def _aliased(self, symbol: str) -> list[str]:
        definers = [] if symbol in self._classes else self._program.definers.get(symbol, [])
        return [used for statement in definers for used in statement.uses]

    def _taken_by(self, screen: str) -> Iterator[str]:
        """What a screen is opened with was made before it, by another."""
        for statement in self._program.definers.get(screen, ()):
            for node in statement.nodes:
                if isinstance(node, ast.FunctionDef) and node.name in ("__init__", screen):
                    hints = [
                        statement.hints[one] for one in parameters(node) if one in statement.hints
                    ]
                    yield from self.named_in(statement.module, hints)

    def _held_by(self, symbol: str) -> Iterator[str]:
        yield from self._given[symbol]
        for statement in self._program.definers[symbol]:
            yield from self.named_in(statement.module, statement.hints.values())
            for node in statement.nodes:
                if isinstance(node, ast.Call):
                    yield from self._made_by(node)

    def _made_by(self, call: ast.Call) -> list[str]:
        callee = call.func.id if isinstance(call.func, ast.Name) else ""
        if callee in self._classes:
            return [callee]
        results = [one for one in self._program.definers.get(callee, ()) if one.node in one.hints]
        return [
            kind for one in results for kind in self.named_in(one.module, [one.hints[one.node]])
        ]

    def _note_calls(self, statement: Statement) -> None:
        """A constructor may take any object, as a route's does, so see what it is given."""
        hints: dict[str, list[ast.expr]] = defaultdict(list)
        for node, hint in statement.hints.items():
            if isinstance(node, ast.AnnAssign):
                hints[root_of(node.target)].append(hint)
        for node in statement.nodes:
            for parameter in parameters(node) if isinstance(node, ast.FunctionDef) else ():
                if parameter in statement.hints:
                    hints[parameter.arg].append(statement.hints[parameter])
        for node in statement.nodes:
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                given = [*node.args, *(keyword.value for keyword in node.keywords)]
                for value in _values(given) if node.func.id in self._classes else ():
                    if isinstance(value, ast.Call):
                        self._given[node.func.id] += self._made_by(value)
                    elif isinstance(value, ast.Name) and value.id != "self":
                        self._given[node.func.id] += self.named_in(
                            statement.module, hints[value.id]
                        )

    def _symbols(self, module: str, hint: ast.AST) -> Iterator[str]:
        match hint:
            case ast.Constant(value=str(text)):
                try:
                    yield from self._symbols(module, ast.parse(text.strip(), mode="eval"))
                except SyntaxError:  # It is a Literal's text.
                    return
            case ast.Name():
                yield self._program.look_up(module, hint.id, typing=True) or ""
            case ast.Attribute():
                for owner in self._symbols(module, hint.value):
                    yield self._program.look_up(module_of(owner), hint.attr, typing=True) or owner
            case _:
                for child in ast.iter_child_nodes(hint):
                    yield from self._symbols(module, child)

    def _fitting(self, protocol: ast.ClassDef) -> list[str]:
        wanted = _methods(protocol)
        return [
            one for one, made in self._classes.items() if wanted and wanted <= _methods(made.node)
        ]


def _methods(node: ast.stmt) -> set[str]:
    body = node.body if isinstance(node, ast.ClassDef) else []
    return {one.name for one in body if isinstance(one, ast.FunctionDef)}


def _values(nodes: list[ast.expr]) -> Iterator[ast.expr]:
    """The objects that these expressions hand over whole."""
    for node in nodes:
        match node:
            case ast.Tuple(elts=parts) | ast.List(elts=parts) | ast.BoolOp(values=parts):
                yield from _values(parts)
            case ast.IfExp():
                yield from _values([node.body, node.orelse])
            case ast.Starred(value=part) | ast.ListComp(elt=part):
                yield from _values([part])
            case _:
                yield node
