"""Follows a piece of code into all that it calls, to see that it only works out a value."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from chave_desktop.linking.dialect import is_foreign
from chave_desktop.linking.program import Program
from chave_desktop.linking.trees import at_once, root_of, short

_BUILT_INS = """
    abs all any bin bool bytearray bytes callable chr classmethod dict divmod enumerate filter float
    frozenset getattr hasattr hex int isinstance issubclass iter len list map max memoryview min
    object oct ord pow property range repr reversed round set slice sorted staticmethod str sum
    super tuple type zip
""".split()  # noqa: SIM905
_PURE = {
    *(f"builtins:{name}" for name in _BUILT_INS),
    *("collections:namedtuple", "collections:OrderedDict", "array:array", "re:compile"),
    *("struct:calcsize", "struct:pack", "struct:unpack", "binascii:unhexlify", "binascii:crc32"),
}
_METHODS = {name for kind in (str, bytearray, int, list, dict, set, property) for name in dir(kind)}


class Effect(Exception):
    """The code may do more than work out a value. The message names the part that does."""


def foreign_symbol(node: ast.AST) -> str:
    """`struct.pack` and an imported `pack` both give "struct:pack"."""
    match node:
        case ast.Attribute(value=ast.Name(id=module)) if module.endswith(":"):
            return module + node.attr
        case ast.Name():
            return node.id
    return ""


class Runner:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._methods: dict[str, list[ast.FunctionDef]] = defaultdict(list)
        for statement in program.statements:
            for node in statement.node.body if isinstance(statement.node, ast.ClassDef) else ():
                if isinstance(node, ast.FunctionDef):
                    self._methods[node.name].append(node)

    def run(self, start: ast.AST) -> list[ast.AST]:
        """Every node that may run with this one. Raises Effect for what can't be followed."""
        nodes, entered = at_once(start), set()
        for node in nodes:  # The list grows as calls are followed.
            _check(node)
            for callee in _callees(node):
                for function in self._functions(callee):
                    if function not in entered:
                        entered.add(function)
                        nodes += _body(function)
        return nodes

    def _functions(self, callee: ast.expr) -> Iterator[ast.FunctionDef | ast.Lambda]:
        symbol = foreign_symbol(callee)
        if symbol in _PURE or symbol.startswith("math:") or _is_exception(symbol):
            return
        match callee:
            case ast.Lambda():
                yield callee
            case ast.Name() if definers := self._program.definers.get(symbol):
                for statement in definers:
                    yield from self._entered_by(statement.node, callee)
            case ast.Attribute(ast.Call(func=ast.Name(id="builtins:super")), "__init__"):
                pass  # A class's bases are entered with it.
            case ast.Attribute(attr=name) if not is_foreign(root_of(callee)):
                if name not in _METHODS and name not in self._methods:
                    raise Effect(f"calls {name}")
                if name not in _METHODS or not _is_plain_data(callee.value):
                    yield from self._methods.get(name, ())
            case _:
                raise Effect(f"calls {short(symbol) or 'a computed function'}")

    def _entered_by(
        self, node: ast.stmt, callee: ast.Name
    ) -> Iterator[ast.FunctionDef | ast.Lambda]:
        match node:
            case ast.FunctionDef(decorator_list=[]):
                yield node
            case ast.ClassDef():  # Properties and operators run with no call to show for it.
                for method in node.body:
                    if isinstance(method, ast.FunctionDef) and _runs_unseen(method):
                        yield method
                for base in node.bases:
                    yield from self._functions(base)
            case ast.Assign(value=ast.Call(func=maker)) if is_namedtuple(maker):
                pass
            case _:
                raise Effect(f"calls {short(callee.id)}")


def is_namedtuple(maker: ast.expr) -> bool:
    return foreign_symbol(maker) == "collections:namedtuple"


def _is_exception(symbol: str) -> bool:
    return symbol.startswith("builtins:") and symbol.endswith(("Error", "Exception"))


def _is_plain_data(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant | ast.List | ast.Dict | ast.Tuple)


def _runs_unseen(method: ast.FunctionDef) -> bool:
    return method.name.startswith("__") or "builtins:property" in map(
        root_of, method.decorator_list
    )


def _body(function: ast.FunctionDef | ast.Lambda) -> list[ast.AST]:
    body = function.body if isinstance(function.body, list) else [function.body]
    nodes = [node for part in body for node in at_once(part)]
    if any(isinstance(node, ast.FunctionDef) for node in nodes):
        raise Effect("makes a closure, which can hold state")
    for node in nodes:
        stores = isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
        if stores and root_of(node) != "self":
            raise Effect(f"changes {short(root_of(node)) or 'an object'}")
    return nodes


def _check(node: ast.AST) -> None:
    match node:
        case ast.Global() | ast.Nonlocal():
            raise Effect(f"changes {short(node.names[0])}")
        case ast.Import() | ast.ImportFrom() | ast.With() | ast.Try():
            raise Effect(f"runs `{type(node).__name__.lower().removesuffix('from')}`")
        case ast.Attribute() | ast.Subscript() if is_foreign(owner := root_of(node)):
            # A module's own names are fixed. What lies within them is the board's state.
            if not (isinstance(node.ctx, ast.Load) and foreign_symbol(node)):
                raise Effect(f"touches the state of {short(owner)}")


def _callees(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        yield from node.decorator_list
    elif isinstance(node, ast.Call):
        yield node.func
        yield from (keyword.value for keyword in node.keywords if keyword.arg == "key")
        if foreign_symbol(node.func) in ("builtins:map", "builtins:filter"):
            yield from (one for one in node.args[:1] if not isinstance(one, ast.Constant))
