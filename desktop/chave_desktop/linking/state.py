"""Finds what changes after its module has run: globals, containers and attributes of classes.

A container is followed through locals, attributes, arguments and results. Attributes and methods
are told apart only by name, so the search errs towards finding a change.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from chave_desktop.linking.program import Program, Statement
from chave_desktop.linking.running import foreign_symbol, is_namedtuple
from chave_desktop.linking.trees import at_once, is_symbol, parameters, root_of, walk

MUTATORS = {
    "append", "appendleft", "extend", "insert", "pop", "popleft", "popitem", "remove", "clear",
    "sort", "reverse", "update", "setdefault", "add", "discard", "difference_update",
    "intersection_update", "symmetric_difference_update",
}  # fmt: skip
_FILLERS = {"readinto": 0, "pack_into": 1, "setattr": 0, "delattr": 0}  # And which argument.
# These take items out of a container, and give them back inside this many new ones.
_REWRAPS = {
    "get": 0, "pop": 0, "setdefault": 0, "next": 0, "min": 0, "max": 0,
    "list": 1, "tuple": 1, "sorted": 1, "reversed": 1, "iter": 1, "dict": 1, "copy": 1, "values": 1,
    "filter": 1, "enumerate": 2, "zip": 2, "items": 2,
}  # fmt: skip
_FLAT = {"bytearray", "array", "memoryview", "set"}
_FIXED = {"len", "bytes", "str", "int", "range", "frozenset", "property", "calcsize", "sum", "ord"}
_DEEPEST = 3

# A holder is a symbol, ".attribute", "function()" for a result, or "number local". With a depth of
# 0 it holds the object itself, with 1 something that has the object as an item, and so on.
Held = tuple[str, int]


class Change(NamedTuple):
    statement: Statement
    node: ast.AST


def changed_by(node: ast.AST) -> ast.expr | None:
    """The object that a node changes in place, if any."""
    match node:
        case ast.Attribute() | ast.Subscript() if not isinstance(node.ctx, ast.Load):
            return node.value
        case ast.Call(func=ast.Attribute() as method) if method.attr in MUTATORS:
            return method.value
        case ast.Call() if len(node.args) > _FILLERS.get(_called(node), len(node.args)):
            return node.args[_FILLERS[_called(node)]]
    return None


def rebound(program: Program) -> dict[str, Change]:
    """The globals that some function declares `global`."""
    return {
        symbol: Change(statement, node)
        for statement in program.statements
        for node in statement.nodes
        if isinstance(node, ast.Global)
        for symbol in node.names
    }


class Flows:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._into: dict[str, list[Held]] = defaultdict(list)  # With the change of depth.
        self._changes: dict[Held, Change] = {}
        self._scopes: dict[ast.AST, str] = {}
        self._functions: dict[str, list[tuple[ast.FunctionDef, bool]]] = defaultdict(list)
        for statement in program.statements:
            self._index(statement)
        for statement in program.statements:
            top = set(at_once(statement.node))
            for node in statement.nodes:
                if isinstance(node, ast.Name | ast.Constant):  # Most are, and they do nothing.
                    continue
                self._follow(node)
                if node not in top:
                    self._note_change(Change(statement, node))

    def change_to(self, statement: Statement) -> Change | None:
        """A place where a function changes something that this statement made."""
        waiting = list(self._made_by(statement))
        seen = set(waiting)
        for holder, depth in waiting:
            if change := self._changes.get((holder, depth)):
                return change
            for onward, step in self._into.get(holder, ()):
                if 0 <= depth + step <= _DEEPEST and (onward, depth + step) not in seen:
                    seen.add((onward, depth + step))
                    waiting.append((onward, depth + step))
        named = (self._changes.get((symbol, -1)) for symbol in sorted(statement.defines))
        return next(filter(None, (*named, *self._changes_by_methods(statement))), None)

    def _index(self, statement: Statement) -> None:
        """Gives each node its outermost function, whose locals the inner ones share."""
        owner = statement.node.name if isinstance(statement.node, ast.ClassDef) else ""
        for node in at_once(statement.node):
            if isinstance(node, ast.FunctionDef):
                self._scopes |= dict.fromkeys(walk(node), f"{len(self._scopes)} {node.name}")
                bound = bool(owner) and "builtins:staticmethod" not in map(
                    root_of, node.decorator_list
                )
                for name in (node.name, owner) if node.name == "__init__" else (node.name,):
                    self._functions[name].append((node, bound))
        own = f"{len(self._scopes)} "
        for node in statement.nodes:
            scope = self._scopes.setdefault(node, own)
            if isinstance(node, ast.FunctionDef) and not scope.endswith(" " + node.name):
                self._functions[node.name].append((node, False))

    def _local(self, node: ast.AST, name: str) -> str:
        return name if is_symbol(name) else f"{self._scopes[node]} {name}"

    def _holders(self, node: ast.AST | None, step: int = 0) -> Iterator[Held]:
        """Where an expression's value comes from, and how much deeper it has things."""
        parts: list[ast.expr | None] = []
        match node:
            case ast.Name():
                yield self._local(node, node.id), step
            case ast.Attribute():
                yield "." + node.attr, step
                yield node.attr + "()", step  # It may be a property.
            case ast.Subscript(slice=ast.Slice()):
                yield from self._item_of(node.value, step + 1)
            case ast.Subscript() | ast.Starred():
                yield from self._item_of(node.value, step)
            case ast.BinOp():
                yield from self._item_of(node.left, step + 1)
                yield from self._item_of(node.right, step + 1)
            case ast.Call():
                yield from self._results(node, step)
            case ast.IfExp():
                parts = [node.body, node.orelse]
            case ast.BoolOp():
                parts = [*node.values]
            case ast.NamedExpr():
                parts = [node.value]
            case _:
                parts, step = [*_items(node)], step + 1
        for part in parts:
            yield from self._holders(part, step)

    def _item_of(self, node: ast.expr, step: int) -> Iterator[Held]:
        if step <= 0:
            yield from self._holders(node, step - 1)
        else:  # A new container of the same items, such as a copy, is not the container itself.
            item = f"item {id(node)}"
            self._flow(node, item, -1)
            yield item, step

    def _results(self, call: ast.Call, step: int) -> Iterator[Held]:
        name = _called(call)
        given = [call.func.value] if isinstance(call.func, ast.Attribute) else call.args
        yield _callee(call) + "()", step
        for one in given:
            if name == "memoryview":
                yield from self._holders(one, step)
            elif name in _REWRAPS:
                yield from self._item_of(one, step + _REWRAPS[name])

    def _flow(self, value: ast.AST | None, holder: str, step: int = 0) -> None:
        for source, change in self._holders(value, step):
            self._into[source].append((holder, change))

    def _assign(self, target: ast.expr, value: ast.expr, step: int = 0) -> None:
        match target, value:
            case ast.Tuple(elts=left), ast.Tuple(elts=right) if not step and len(left) == len(
                right
            ):
                for one, other in zip(left, right, strict=True):
                    self._assign(one, other)
            case ast.Tuple(elts=left) | ast.List(elts=left), _:
                for one in left:
                    self._assign(one, value, step - 1)
            case _:
                for holder, depth in self._holders(target):
                    self._flow(value, holder, step - depth)

    def _follow(self, node: ast.AST) -> None:
        match node:
            case ast.Assign():
                for target in node.targets:
                    self._assign(target, node.value)
            case ast.NamedExpr():
                self._assign(node.target, node.value)
            case ast.For() | ast.comprehension():
                self._assign(node.target, node.iter, -1)
            case ast.Return() | ast.Yield():
                result = self._scopes[node].partition(" ")[2] + "()"
                self._flow(node.value, result, isinstance(node, ast.Yield))
            case ast.FunctionDef():
                for parameter, default in _defaults(node):
                    self._flow(default, self._local(node, parameter))
            case ast.Call():
                self._pass(node)

    def _pass(self, call: ast.Call) -> None:
        if isinstance(call.func, ast.Attribute) and call.func.attr in MUTATORS:
            for holder, depth in self._holders(call.func.value):
                for argument in call.args:
                    self._flow(
                        argument, holder, (call.func.attr not in ("extend", "update")) - depth
                    )
        for function, bound in self._callable_as(_callee(call)):
            names = [one.arg for one in parameters(function)][bound:]
            named = [(keyword.arg, keyword.value) for keyword in call.keywords]
            for name, value in [*zip(names, call.args, strict=False), *named]:
                self._flow(value, f"{self._scopes[function]} {name}")

    def _callable_as(self, name: str) -> Iterator[tuple[ast.FunctionDef, bool]]:
        yield from self._functions.get(name, ())
        for statement in () if name in self._functions else self._program.definers.get(name, ()):
            for base in statement.node.bases if isinstance(statement.node, ast.ClassDef) else ():
                yield from self._callable_as(root_of(base))

    def _note_change(self, change: Change) -> None:
        node = change.node
        changed = node.target if isinstance(node, ast.AugAssign) else changed_by(node)
        if not changed:
            return
        for holder, step in self._holders(changed):
            if step <= 0:
                self._changes.setdefault((holder, -step), change)
        if not isinstance(node, ast.AugAssign):
            # A depth of -1 stands for a change that spells out the global's name.
            owners = change.statement.defines if _is_own_class(changed) else {root_of(changed)}
            for owner in owners:
                self._changes.setdefault((owner, -1), change)

    def _made_by(self, statement: Statement) -> Iterator[Held]:
        in_class = isinstance(statement.node, ast.ClassDef)
        for node in at_once(statement.node):
            if isinstance(node, ast.FunctionDef):
                for parameter, default in _defaults(node):
                    yield from ((self._local(node, parameter), n) for n in self._depths(default))
            elif isinstance(node, ast.Assign):
                names = [one for target in node.targets for one in walk(target)]
                for name in (one.id for one in names if isinstance(one, ast.Name)):
                    for depth in self._depths(node.value):
                        unpacked = not isinstance(node.targets[0], ast.Name) and depth > 0
                        yield "." + name if in_class else name, depth - unpacked

    def _depths(self, value: ast.AST | None, depth: int = 0) -> Iterator[int]:
        """How deep within a new value there are things that can be changed."""
        if isinstance(
            value, ast.List | ast.Dict | ast.Set | ast.ListComp | ast.DictComp | ast.SetComp
        ):
            yield depth
        match value:
            case ast.Call() if _called(value) in _FLAT:
                yield depth
            case ast.Call() if _called(value) == "tuple":
                yield from (n for one in value.args for n in self._depths(one, depth) if n > depth)
            case ast.Call() if self._is_record(value):
                yield from (n for one in value.args for n in self._depths(one, depth + 1))
            case ast.Call() if _called(value) not in _FIXED and not is_namedtuple(value.func):
                yield from range(depth, depth + (0 if self._classes(value) else _DEEPEST))
            case ast.BinOp(left=one, right=other) | ast.IfExp(body=one, orelse=other):
                yield from (*self._depths(one, depth), *self._depths(other, depth))
        for item in _items(value):
            yield from self._depths(item, depth + 1)

    def _classes(self, call: ast.Call) -> list[Statement]:
        """The class that this calls, if it does, and its bases."""
        found, symbols = [], [_callee(call)]
        for symbol in symbols:
            for statement in self._program.definers.get(symbol, ()):
                if isinstance(statement.node, ast.ClassDef):
                    found.append(statement)
                    symbols += map(root_of, statement.node.bases)
        return found

    def _changes_by_methods(self, statement: Statement) -> Iterator[Change]:
        """An object of ours changes if one of its methods changes it."""
        calls = [node for node in at_once(statement.node) if isinstance(node, ast.Call)]
        for kind in (kind for call in calls for kind in self._classes(call)):
            for node in kind.nodes:
                changed = changed_by(node)
                if changed and root_of(changed) == "self" and "__init__" not in self._scopes[node]:
                    yield Change(kind, node)

    def _is_record(self, call: ast.Call) -> bool:
        return any(map(is_record, self._program.definers.get(_callee(call), ())))


def is_record(statement: Statement) -> bool:
    """Whether it defines a namedtuple."""
    match statement.node:
        case ast.Assign(value=ast.Call(func=maker)):
            return is_namedtuple(maker)
    return False


def _callee(call: ast.Call) -> str:
    return call.func.attr if isinstance(call.func, ast.Attribute) else foreign_symbol(call.func)


def _called(call: ast.Call) -> str:
    return _callee(call).rpartition(":")[2]


def _items(node: ast.AST | None) -> list[ast.expr]:
    match node:
        case ast.Tuple() | ast.List() | ast.Set():
            return node.elts
        case ast.Dict():
            return node.values
        case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
            return [node.elt]
        case ast.DictComp():
            return [node.value]
    return []


def _defaults(function: ast.FunctionDef) -> Iterator[tuple[str, ast.expr | None]]:
    given = function.args
    by_place = zip(reversed(given.posonlyargs + given.args), reversed(given.defaults), strict=False)
    by_name = zip(given.kwonlyargs, given.kw_defaults, strict=True)
    return ((parameter.arg, default) for parameter, default in (*by_place, *by_name))


def _is_own_class(node: ast.expr) -> bool:
    match node:
        case ast.Name(id="cls") | ast.Attribute(attr="__class__"):
            return True
        case ast.Call(func=ast.Name(id="builtins:type")):
            return True
    return False
