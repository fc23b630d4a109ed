"""The files that the firmware runs. They stay source, and only their imports of our code change."""

import ast
from typing import NamedTuple

from chave_desktop.linking import dialect
from chave_desktop.linking.modules import IMPORTS, Module
from chave_desktop.linking.places import PACKAGE, is_ours
from chave_desktop.linking.program import Program
from chave_desktop.linking.trees import bound_in


class Import(NamedTuple):
    node: ast.stmt
    symbols: dict[str, str]  # By the name that the start file gives each.


class Start:
    def __init__(self, program: Program, path: str, source: bytes) -> None:
        self.module = module = Module(path, source)
        # Imports with nothing between them are one stage, and their code can be cut up in any way.
        self.stages: list[list[Import]] = []
        nodes = module.nodes
        blocks = [
            block for node in nodes for _, block in ast.iter_fields(node) if isinstance(block, list)
        ]
        before = {
            after: one for block in blocks for one, after in zip(block, block[1:], strict=False)
        }
        imports = [node for node in nodes if isinstance(node, IMPORTS)]
        for node in sorted(imports, key=lambda node: (node.lineno, node.col_offset)):
            if symbols := self._symbols(program, node):
                if not (self.stages and self.stages[-1][-1].node is before.get(node)):
                    self.stages.append([])
                self.stages[-1].append(Import(node, symbols))
        branches = [node for node in nodes if isinstance(node, ast.If)]
        self._in_a_branch = {inner for node in branches for inner in ast.walk(node)}
        # Its own globals are never linked, so for the checks they are as good as locals.
        local = bound_in(module.tree.body)
        for statement in program.read(Module(path, source), local):
            dialect.check(module, statement.nodes)

    def always_loads(self, stage: list[Import]) -> bool:
        """A stage under an `if` is for some boards only."""
        return stage[0].node not in self._in_a_branch

    def rewritten(
        self, homes: dict[str, str], units: list[list[str]], spelling: dict[str, str]
    ) -> str:
        """`units` has those of each stage. Every line keeps its number."""
        lines = self.module.text.encode().split(b"\n")  # Columns count bytes.
        for stage, names in reversed(list(zip(self.stages, units, strict=True))):
            for one in reversed(stage):
                # Loaded in turn from here, no unit waits on the small stack for another.
                parts = [f"from {PACKAGE} import {', '.join(names)}"] * (
                    one is stage[0] and len(names) > 1
                )
                for name, symbol in one.symbols.items():
                    alias = "" if spelling[symbol] == name else f" as {name}"
                    parts.append(f"from {PACKAGE}.{homes[symbol]} import {spelling[symbol]}{alias}")
                _replace(lines, one.node, "; ".join(parts).encode())
        return b"\n".join(lines).decode()

    def _symbols(self, program: Program, node: ast.Import | ast.ImportFrom) -> dict[str, str]:
        symbols = {}
        for name, origin, member in self.module.bindings(node):
            if is_ours(origin):
                symbol = program.look_up(origin, member)
                if symbol and symbol.endswith(":"):
                    raise self.module.refusal(
                        node, f"import names from {symbol[:-1]}, not the module"
                    )
                if not (symbol and program.definers.get(symbol)):
                    raise self.module.refusal(node, f"{origin} defines no {member or name}")
                symbols[name] = symbol
        return symbols


def _replace(lines: list[bytes], node: ast.stmt, text: bytes) -> None:
    first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
    whole = lines[first][: node.col_offset] + text + lines[last][node.end_col_offset :]
    lines[first : last + 1] = [whole] + [b""] * (last - first)
