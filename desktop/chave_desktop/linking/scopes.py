"""Turns each name that means a global into its symbol, by Python's rules of scope."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field

from chave_desktop.linking.modules import Module
from chave_desktop.linking.places import drive_path, is_ours
from chave_desktop.linking.trees import bound_in, in_scope, module_of, parameters

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass
class _Scope:
    names: set[str]
    declared_global: set[str] = field(default_factory=set)
    bound_so_far: set[str] | None = None  # Only a class has this.


class Resolver(ast.NodeTransformer):
    """`look_up` gives the symbol that a name has in a module, or None."""

    def __init__(
        self, module: Module, look_up: Callable[[str, str], str | None], local: set[str]
    ) -> None:
        self._module, self._look_up = module, look_up
        self._scopes = [_Scope(local)]

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id == "__file__":
            return ast.copy_location(ast.Constant(drive_path(self._module.path)), node)
        node.id = self._meaning(node.id, reads=isinstance(node.ctx, ast.Load))
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = node.value = self.visit(node.value)
        if not (isinstance(owner, ast.Name) and owner.id.endswith(":")):
            return node
        if not is_ours(module := module_of(owner.id)):
            return node
        if not isinstance(node.ctx, ast.Load):
            raise self._module.refusal(node, f"{node.attr} is changed from outside {module}")
        if not (symbol := self._look_up(module, node.attr)):
            raise self._module.refusal(node, f"{module} has no {node.attr}")
        return ast.copy_location(ast.Name(symbol, node.ctx), node)

    def visit_Global(self, node: ast.Global) -> ast.AST:
        node.names = [f"{self._module.name}:{name}" for name in node.names]
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        node.name = node.name and self._meaning(node.name, reads=False)
        return self.generic_visit(node)

    def visit_alias(self, node: ast.alias) -> ast.AST:
        if (node.asname or node.name) in self._scopes[-1].declared_global:
            raise self._module.refusal(node, "import this at the top of the file")
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        node.value = self.visit(node.value)  # In a class, `size = size` reads the global.
        node.targets = self._each(node.targets)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.decorator_list = self._each(node.decorator_list)
        node.args = self.visit(node.args)
        self._scopes.append(_function_scope(node, list(node.body)))
        node.body = [self.visit(statement) for statement in node.body]
        self._scopes.pop()
        node.name = self._meaning(node.name, reads=False)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        node.args = self.visit(node.args)
        self._scopes.append(_function_scope(node, [node.body]))
        node.body = self.visit(node.body)
        self._scopes.pop()
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.decorator_list, node.bases = self._each(node.decorator_list), self._each(node.bases)
        self._scopes.append(_Scope(bound_in(node.body), bound_so_far=set()))
        node.body = [self.visit(statement) for statement in node.body]
        self._scopes.pop()
        node.name = self._meaning(node.name, reads=False)
        return node

    def _comprehension(self, node: Comprehension) -> ast.AST:
        first = node.generators[0]
        outside, first.iter = self.visit(first.iter), ast.Constant(None)
        self._scopes.append(_Scope(bound_in(loop.target for loop in node.generators)))
        self.generic_visit(node)
        self._scopes.pop()
        first.iter = outside
        return node

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _comprehension

    def _each(self, nodes: list[ast.expr]) -> list[ast.expr]:
        return [self.visit(node) for node in nodes]

    def _meaning(self, name: str, reads: bool) -> str:
        if self._is_local(name, reads):
            return name
        if symbol := self._look_up(self._module.name, name):
            return symbol
        return f"builtins:{name}"

    def _is_local(self, name: str, reads: bool) -> bool:
        inmost = self._scopes[-1]
        if inmost.bound_so_far is not None and name in inmost.names:
            if not reads:
                inmost.bound_so_far.add(name)
            return name in inmost.bound_so_far
        for scope in reversed(self._scopes):
            if name in scope.declared_global:
                return False
            if name in scope.names and scope.bound_so_far is None:  # Methods can't see a class's.
                return True
        return False


def _function_scope(function: ast.FunctionDef | ast.Lambda, body: list[ast.AST]) -> _Scope:
    nodes = in_scope(body)
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return _Scope(bound_in(body) | {one.arg for one in parameters(function)}, declared)
