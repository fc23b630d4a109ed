"""Refuses the ways of writing Python that would notice being linked or respelt."""

import ast
import builtins
from collections.abc import Iterable

from chave_desktop.linking.modules import IMPORTS, Module
from chave_desktop.linking.places import START_FILES, is_ours
from chave_desktop.linking.trees import (
    DEFINITIONS,
    identifiers,
    is_symbol,
    module_of,
    root_of,
    short,
)

_PRYING = {"globals", "locals", "vars", "dir", "eval", "exec", "compile", "__import__"}
_TELLING = {
    "__name__", "__qualname__", "__module__", "__dict__", "__globals__", "__doc__", "__path__",
    "__getattr__", "__setattr__", "__delattr__", "__getattribute__", "__set_name__", "__slots__",
    "__subclasses__", "__init_subclass__", "__annotations__", "__debug__",
}  # fmt: skip
_BY_NAME = {f"builtins:{name}" for name in ("getattr", "setattr", "hasattr", "delattr")}
_IN_A_CLASS = (*DEFINITIONS, ast.Assign, ast.Pass)
_RENAMED = "and linking changes names"


def check_syntax(module: Module) -> None:
    for node in module.nodes:
        match node:
            # MicroPython's compiler makes the same bytes as CircuitPython's, but not for these.
            case ast.AsyncFunctionDef() | ast.comprehension(is_async=1):
                where = node.target if isinstance(node, ast.comprehension) else node
                raise module.refusal(where, "async code can't be compiled for the board")
            case ast.Match() | ast.TryStar():
                raise module.refusal(node, "the board's Python lacks this statement")


def check(module: Module, nodes: list[ast.AST]) -> None:
    """The nodes are those of one statement, with its symbols resolved."""
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    has_odd_name = bool(_odd_name(set(identifiers(nodes))))
    for node in nodes:
        reason = _fault(node, module, node in called)
        if reason := reason or (_odd_name(identifiers([node])) if has_odd_name else None):
            raise module.refusal(node, reason)
        for inner in node.body if isinstance(node, ast.ClassDef) else ():
            if not isinstance(inner, _IN_A_CLASS):
                raise module.refusal(inner, "a class may hold only assignments and definitions")


def is_foreign(name: str) -> bool:
    """Whether it is a symbol of the firmware's or a library's."""
    return is_symbol(name) and module_of(name) != "builtins" and not is_ours(module_of(name))


def _fault(node: ast.AST, module: Module, called: bool) -> str | None:
    match node:
        case ast.Name(id="sys:modules") | ast.Attribute(ast.Name(id="sys:" | "sys"), "modules"):
            return "sys.modules holds other modules once the game is linked"
        case ast.Name():
            return _name_fault(node.id, called)
        case ast.Call(func=ast.Name(id=function)) if function in _BY_NAME:
            return _look_up_fault(node)
        case ast.keyword(arg=None):
            return f"** passes arguments by computed names, {_RENAMED}"
        case ast.FunctionDef(args=given) | ast.Lambda(args=given) if given.kwarg:
            return f"** turns the names of arguments into strings, {_RENAMED}"
        case ast.ClassDef() if node.keywords or any(map(is_foreign, map(root_of, node.bases))):
            return "a class may extend only our own classes and Python's"
        case _ if isinstance(node, IMPORTS) and module.path not in START_FILES:
            if any(is_ours(origin) for _, origin, _ in module.bindings(node)):
                return "our own code must be imported at the top of the file"
    return None


def _name_fault(name: str, called: bool) -> str | None:
    if name.endswith(":") and is_ours(module_of(name)):
        return f"the module {module_of(name)} is used as a value, and linking leaves no modules"
    if not name.startswith("builtins:"):
        return None
    if short(name) in _PRYING or (name in _BY_NAME and not called):
        return f"{short(name)} works with names as the program runs, {_RENAMED}"
    return None if hasattr(builtins, short(name)) else f"{short(name)} is not defined"


def _look_up_fault(call: ast.Call) -> str | None:
    match call.args:
        case [_, ast.Constant(value=str(name)), *_]:
            return _odd_name([name])
        case [ast.Name(id=owner), *_] if is_foreign(owner) and owner != "sys:":
            return None  # The firmware's names stay as they are.
    return f"an attribute is found by a computed name, {_RENAMED}"


def _odd_name(names: Iterable[str]) -> str | None:
    for name in map(short, names):
        if name in _TELLING:
            return f"{name} depends on names and modules, which linking changes"
        if name.startswith("__") and not name.endswith("__"):
            return f"{name} starts with two underscores, which a PC and the board read differently"
    return None
