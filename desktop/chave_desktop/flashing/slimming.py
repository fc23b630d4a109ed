"""Rewrites source just before it is compiled, so that its bytecode takes less of the heap."""

import ast
import re
from collections import Counter
from threading import Lock

_PARSER = Lock()  # Python 3.11's parser can fail when two threads use it at once.
_TYPE_CHECKING_FLAG = re.compile(r"^TYPE_CHECKING = False", re.MULTILINE)


def slimmed(text: str) -> str:
    """Every line keeps its number, so the compiler's complaints still point into the source."""
    return _with_constants(_without_type_checking(text))


def _without_type_checking(text: str) -> str:
    """Lets the compiler drop the imports that only mypy needs."""
    plain = _TYPE_CHECKING_FLAG.sub("", text).replace("if TYPE_CHECKING:", "if False:")
    return text if "TYPE_CHECKING" in plain else plain


def _with_constants(text: str) -> str:
    """Wraps each private constant in const(), so that its name takes no room on the board.

    The source can't, since const comes from a module that a PC lacks.
    """
    try:
        with _PARSER:
            body = ast.parse(text).body
    except (SyntaxError, ValueError):
        return text  # The compiler says what is wrong.
    lines = re.split("\r\n|\r|\n", text)
    stores = Counter(_bound_name(node) for statement in body for node in ast.walk(statement))
    used: set[str] = set()
    for statement in body:
        pairs = _constants(statement)
        line = lines[statement.lineno - 1]
        alone = line.partition("#")[0].strip() == ast.get_source_segment(text, statement)
        # A const has no value in the code above it, and can't be given a second one.
        if pairs and alone and all(stores[name] == 1 and name not in used for name in pairs):
            folded = (f"{name} = const({value})" for name, value in pairs.items())
            lines[statement.lineno - 1] = "; ".join(folded)
        used |= {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    return "\n".join(lines)


def _bound_name(node: ast.AST) -> str | None:
    """The compiler puts a const's value wherever its name is, even in place of a parameter."""
    match node:
        case ast.Name(id=name, ctx=ast.Store() | ast.Del()):
            return name
        case ast.arg() | ast.keyword():
            return node.arg
        case ast.alias():
            return node.asname or node.name
        case ast.FunctionDef() | ast.ClassDef() | ast.ExceptHandler():
            return node.name
    return None


def _constants(statement: ast.stmt) -> dict[str, int]:
    """The names and values of a line such as `_A, _B = 1, 2`, and nothing for any other."""
    if not isinstance(statement, ast.Assign) or len(statement.targets) > 1:
        return {}
    names = getattr(statement.targets[0], "elts", statement.targets)
    values = getattr(statement.value, "elts", []) if len(names) > 1 else [statement.value]
    pairs = {
        name.id: value.value
        for name, value in zip(names, values, strict=False)
        if isinstance(name, ast.Name) and re.fullmatch("_[A-Z_0-9]+", name.id)
        if isinstance(value, ast.Constant) and type(value.value) is int
    }
    return pairs if len(pairs) == len(names) == len(values) else {}
