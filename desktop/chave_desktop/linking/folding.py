"""Writes small constants in where they are used, and leaves out asserts. Both save heap."""

import ast
import operator
from collections.abc import Callable, Container

from chave_desktop.linking.program import Program, Statement

Value = int | str | None

_LONGEST_INTERNED = 10  # A longer string would be a new object in each unit.
_LARGEST_SMALL = (1 << 30) - 1
_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.BitOr: operator.or_,
}


def fold(program: Program, changing: Container[Statement]) -> None:
    folder = _Folder()
    for statement in program.statements:
        if isinstance(statement.node, ast.Assign) and statement not in changing:
            for target in statement.node.targets:
                for symbol, value in _pairs(target, statement.node.value):
                    if len(program.definers[symbol]) == 1:
                        folder.learn(symbol, value)
    for statement in program.statements:
        asserts = any(isinstance(node, ast.Assert) for node in statement.nodes)
        if asserts or not folder.constants.keys().isdisjoint(statement.uses):
            statement.node = folder.visit(statement.node)
            statement.survey()


def _pairs(target: ast.expr, value: ast.expr) -> list[tuple[str, ast.expr]]:
    match target, value:
        case ast.Name(id=symbol), _:
            return [(symbol, value)]
        case ast.Tuple(elts=left), ast.Tuple(elts=right) if len(left) == len(right):
            if not any(isinstance(one, ast.Starred) for one in left + right):
                return [pair for both in zip(left, right, strict=True) for pair in _pairs(*both)]
    return []


class _Folder(ast.NodeTransformer):
    def __init__(self) -> None:
        self.constants: dict[str, Value] = {}

    def learn(self, symbol: str, node: ast.expr) -> None:
        try:
            value = self._value(node)
        except LookupError:
            return
        if isinstance(value, str) and len(value.encode()) > _LONGEST_INTERNED:
            return
        if not isinstance(value, int) or abs(value) <= _LARGEST_SMALL:
            self.constants[symbol] = value

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id not in self.constants or not isinstance(node.ctx, ast.Load):
            return node
        value = self.constants[node.id]
        if isinstance(value, int) and value < 0:  # As a constant, it would get no brackets.
            return ast.copy_location(ast.UnaryOp(ast.USub(), ast.Constant(-value)), node)
        return ast.copy_location(ast.Constant(value), node)

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        return ast.copy_location(ast.Pass(), node)

    def _value(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(value=int() | str() | None as value):
                return value
            case ast.Name():
                return self.constants[node.id]
            case ast.UnaryOp(op=ast.USub()):
                return -self._number(node.operand)
            case ast.BinOp():
                return _OPERATORS[type(node.op)](self._number(node.left), self._number(node.right))
        raise LookupError

    def _number(self, node: ast.expr) -> int:
        if not isinstance(value := self._value(node), int):
            raise LookupError
        return value
