"""Takes out of a statement what the board has no use for, and sets aside what the checks need."""

import ast


class Plain(ast.NodeTransformer):
    def __init__(self) -> None:
        self.hints: dict[ast.AST, ast.expr] = {}  # Each annotation, by the node that had it.
        self._in_function = False

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        if node.annotation:
            self.hints[node], node.annotation = node.annotation, None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if node.returns:
            self.hints[node], node.returns = node.returns, None
        return self._enter(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        return self._enter(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        self.hints[node] = node.annotation
        if node.value:
            return self.generic_visit(
                ast.copy_location(ast.Assign([node.target], node.value), node)
            )
        if self._in_function and node.simple:  # It makes the name a local.
            node.annotation = ast.Constant(0)
            return node
        return None

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """The board's compiler does the same, but can't read every f-string that Python writes."""
        values: list[ast.expr] = []
        method = ast.Attribute(ast.Constant(_template(node, values)), "format", ast.Load())
        return self.generic_visit(ast.copy_location(ast.Call(method, values, []), node))

    def generic_visit(self, node: ast.AST) -> ast.AST:
        blocks = [field for field in ("body", "finalbody") if getattr(node, field, None)]
        super().generic_visit(node)
        for field in blocks:
            if not getattr(node, field):
                setattr(node, field, [ast.copy_location(ast.Pass(), node)])
        return node

    def _enter(self, node: ast.FunctionDef | ast.ClassDef) -> ast.AST:
        before, self._in_function = self._in_function, isinstance(node, ast.FunctionDef)
        self.generic_visit(node)
        self._in_function = before
        return node


def _template(node: ast.JoinedStr, values: list[ast.expr]) -> str:
    template = ""
    for part in node.values:
        if isinstance(part, ast.FormattedValue):
            values.append(part.value)
            template += "{" if part.conversion < 0 else "{!" + chr(part.conversion)
            if isinstance(part.format_spec, ast.JoinedStr):
                template += ":" + _template(part.format_spec, values)
            template += "}"
        elif isinstance(part, ast.Constant):
            template += str(part.value).replace("{", "{{").replace("}", "}}")
    return template
