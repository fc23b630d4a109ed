"""Ways of looking through a syntax tree.

Once `scopes` has been over a tree, each global's name is a *symbol*, which says where it was
defined: "rules.game:Game", "displayio:Bitmap", "builtins:len", or "gc:" for a whole module.
"""

import ast
from collections.abc import Iterable, Iterator
from functools import cache

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
_LEAVES = ("ctx", "op", "id", "attr", "arg", "kind", "type_comment")  # Fields with nothing to walk.


def is_symbol(name: str) -> bool:
    return ":" in name


def module_of(symbol: str) -> str:
    return symbol.partition(":")[0]


def short(symbol: str) -> str:
    """The name as its source spells it."""
    module, _, name = symbol.partition(":")
    return name or module.rpartition(".")[2]


def symbols_in(nodes: Iterable[ast.AST]) -> Iterator[ast.Name]:
    return (node for node in nodes if isinstance(node, ast.Name) and is_symbol(node.id))


def root_of(node: ast.AST) -> str:
    """The name at the start of `a.b[c].d`, or ""."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def parameters(function: ast.FunctionDef | ast.Lambda) -> list[ast.arg]:
    given = function.args
    starred = [one for one in (given.vararg, given.kwarg) if one]
    return [*given.posonlyargs, *given.args, *given.kwonlyargs, *starred]


@cache
def _branches(fields: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(field for field in fields if field not in _LEAVES)


def walk(top: ast.AST, leave: tuple[type, ...] = ()) -> list[ast.AST]:
    """As ast.walk, but three times as quick, and it stays out of the bodies of kinds to `leave`."""
    nodes = [top]
    for node in nodes:
        for field in _branches(node._fields):
            if field == "body" and isinstance(node, leave):
                continue
            value = getattr(node, field, None)
            if isinstance(value, list):
                nodes += [child for child in value if isinstance(child, ast.AST)]
            elif isinstance(value, ast.AST):
                nodes.append(value)
    return nodes


def at_once(node: ast.AST) -> list[ast.AST]:
    """The nodes that run when this one does, which leaves out the bodies of functions."""
    return walk(node, (ast.FunctionDef, ast.Lambda))


def in_scope(body: Iterable[ast.AST]) -> list[ast.AST]:
    """The nodes of one function, class or module, and not of those within it."""
    return [node for part in body for node in walk(part, (*DEFINITIONS, ast.Lambda))]


def bound_in(body: Iterable[ast.AST]) -> set[str]:
    """The names that one scope binds. A comprehension keeps its targets, but not a walrus's."""
    nodes = in_scope(body)
    loops = [node.target for node in nodes if isinstance(node, ast.comprehension)]
    kept = {node for target in loops for node in walk(target)}
    names = set()
    for node in nodes:
        match node:
            case ast.Name(ctx=ast.Store() | ast.Del()) if node not in kept:
                names.add(node.id)
            case ast.FunctionDef() | ast.ClassDef() | ast.ExceptHandler() if node.name:
                names.add(node.name)
            case ast.alias():
                names.add(node.asname or node.name.partition(".")[0])
    return names


def identifiers(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """Every name that these nodes spell out, in any role."""
    for node in nodes:
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name) | ast.arg(arg=name):
                yield name
            case ast.keyword(arg=str(name)) | ast.ExceptHandler(name=str(name)):
                yield name
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name
            case ast.alias():
                yield from (*node.name.split("."), node.asname or node.name)
            case ast.ImportFrom(module=str(module)):
                yield from module.split(".")
