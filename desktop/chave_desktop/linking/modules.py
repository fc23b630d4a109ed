"""Reads one source file, and sorts its top level into imports, types and statements that run."""

import ast
import warnings
from collections.abc import Iterator

from chave_desktop.linking.places import Unlinkable, module_name
from chave_desktop.linking.trees import bound_in, walk

IMPORTS = (ast.Import, ast.ImportFrom)


def text_of(path: str, source: bytes) -> str:
    try:
        return source.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unlinkable(path, line, "it is not saved as UTF-8") from None


def parse(path: str, text: str) -> ast.Module:
    if "\0" in text:
        raise Unlinkable(path, text.count("\n", 0, text.index("\0")) + 1, "it holds a zero byte")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text, path)
            compile(tree, path, "exec", dont_inherit=True)  # A stray `return` is only found here.
    except SyntaxError as error:
        raise Unlinkable(path, error.lineno or 1, f"SyntaxError: {error.msg}") from None
    return tree


class Module:
    def __init__(self, path: str, source: bytes) -> None:
        self.path, self.name, self.text = path, module_name(path), text_of(path, source)
        self.tree = parse(path, self.text)
        self.nodes = walk(self.tree)
        self.body: list[ast.stmt] = []
        # By the name that each import binds: a module, a name in it or "", and the line.
        self.imports: dict[str, tuple[str, str, int]] = {}
        self.typing_imports: dict[str, tuple[str, str, int]] = {}
        self.types: dict[str, ast.stmt] = {}  # Aliases and protocols, which only mypy sees.
        self._sort(self.tree.body)
        declared = [node.names for node in self.nodes if isinstance(node, ast.Global)]
        self.own = bound_in(self.body).union(*declared)

    def refusal(self, node: ast.AST, reason: str) -> Unlinkable:
        return Unlinkable(self.path, getattr(node, "lineno", 1), reason)

    def bindings(self, node: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, str, str]]:
        """Each name that an import binds, with the module and the name in it that it means."""
        for alias in node.names:
            if alias.name == "*":
                raise self.refusal(node, "`import *` hides which names are meant")
            if isinstance(node, ast.ImportFrom):
                yield alias.asname or alias.name, self._origin(node), alias.name
            elif alias.asname or "." not in alias.name:
                yield alias.asname or alias.name, alias.name, ""
            else:
                raise self.refusal(node, f"write `from {alias.name} import ...`")

    def _origin(self, node: ast.ImportFrom) -> str:
        folders = self.path.removeprefix("lib/").split("/")[: -node.level] if node.level else []
        return ".".join([*folders, node.module] if node.module else folders)

    def _sort(self, body: list[ast.stmt]) -> None:
        for node in body:
            match node:
                case ast.Import() | ast.ImportFrom():
                    self._note_import(node)
                case ast.If(test=ast.Name(id="TYPE_CHECKING")):
                    self._note_types(node.body)
                    self._sort(node.orelse)
                case _:
                    self.body.append(node)

    def _note_import(self, node: ast.Import | ast.ImportFrom) -> None:
        for name, module, member in self.bindings(node):
            if self.imports.setdefault(name, (module, member, node.lineno))[:2] != (module, member):
                raise self.refusal(node, f"{name} is imported twice, with two meanings")

    def _note_types(self, body: list[ast.stmt]) -> None:
        for node in body:
            if isinstance(node, IMPORTS):
                for name, module, member in self.bindings(node):
                    self.typing_imports[name] = module, member, node.lineno
            else:
                self.types |= dict.fromkeys(sorted(bound_in([node])), node)
