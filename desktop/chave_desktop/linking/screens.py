"""Reads the declared screens, and puts the loader in their place."""

import ast
import re
from collections.abc import Iterable
from importlib import resources

from chave_desktop.linking.modules import Module
from chave_desktop.linking.program import Program, Statement
from chave_desktop.linking.trees import short

SCREENS, STAY_LOADED = "chave.screens:SCREENS", "chave.screens:STAY_LOADED"
SHARED, SHARED_UNIT = "chave.screens:SHARED", "_shared"
OPENS = "OPENS"  # Each overlay gives its screen this name, for the loader.
_LOADER = "chave_desktop/linking/loader.py"


class Screens:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.openers: dict[str, str] = {}  # The symbol of each screen's class, by its name.
        self.statement = self._declared(SCREENS)
        match self.statement:
            case Statement(node=ast.Assign(targets=[ast.Name()], value=ast.Dict() as table)):
                for key, value in zip(table.keys, table.values, strict=True):
                    self.openers[_name(self.statement, key or value)] = self._symbol(value)
                # What the screens need is not the table's, until the loader takes its place.
                self.statement.uses = {}
            case Statement():
                raise self.statement.module.refusal(self.statement.node, "write SCREENS as a {...}")
        self.staying, self.shared = self._listed(STAY_LOADED), self._listed(SHARED)

    def install_loader(self, resident: set[Statement], *named: Iterable[str]) -> set[Statement]:
        """`named` are the loader's lists. Gives the statements that this adds to the program."""
        program, table = self._program, self.statement
        assert table
        assert isinstance(table.node, ast.Assign)
        source = resources.files(__package__).joinpath("loader.py").read_bytes()
        module = Module(_LOADER, source)
        module.name = "chave.<loader>"
        program.modules[module.name] = module
        (loader,) = [one for one in program.read(module) if isinstance(one.node, ast.ClassDef)]
        (symbol,) = loader.defines
        program.statements.insert(program.statements.index(table), loader)
        program.definers[symbol] = [loader]
        keys: list[ast.expr | None] = [ast.Constant(name) for name in self.openers]
        values: list[ast.expr] = [
            ast.Name(opener, ast.Load())
            if program.definers[opener][0] in resident
            else ast.Constant(None)
            for opener in self.openers.values()
        ]
        lists = [ast.Tuple([*map(ast.Constant, names)], ast.Load()) for names in named]
        table.node.value = ast.Call(
            ast.Name(symbol, ast.Load()), [ast.Dict(keys, values), *lists], []
        )
        table.survey()
        return {loader}

    def _listed(self, symbol: str) -> list[str]:
        match declared := self._declared(symbol):
            case Statement(node=ast.Assign(value=ast.Tuple(elts=names) | ast.List(elts=names))):
                return [self._symbol(name) for name in names]
            case Statement():
                reason = f"write {short(symbol)} as a tuple of names"
                raise declared.module.refusal(declared.node, reason)
        return []

    def _declared(self, symbol: str) -> Statement | None:
        definers = self._program.definers.get(symbol, [])
        if len(definers) > 1:
            raise definers[1].module.refusal(definers[1].node, f"{short(symbol)} must not change")
        return definers[0] if definers else None

    def _symbol(self, node: ast.expr) -> str:
        if isinstance(node, ast.Name) and self._program.definers.get(node.id):
            return node.id
        module = self._program.modules["chave.screens"]
        raise module.refusal(
            node, "only the name of one of our classes or functions can stand here"
        )


def check_uses(program: Program) -> None:
    for statement in program.statements:
        if SCREENS in statement.uses and SCREENS not in statement.defines:
            calls = [node.func for node in statement.nodes if isinstance(node, ast.Call)]
            allowed = {callee.value for callee in calls if isinstance(callee, ast.Subscript)}
            for node in statement.nodes:
                if isinstance(node, ast.Name) and node.id == SCREENS and node not in allowed:
                    raise statement.module.refusal(
                        node, "the only use of SCREENS is SCREENS[name](...)"
                    )


def _name(table: Statement, key: ast.expr) -> str:
    match key:
        case ast.Constant(value=str(name)) if re.fullmatch("[a-z][a-z0-9_]*", name):
            return name
    reason = "a screen's name becomes a file's, so write it out in small letters, digits and _"
    raise table.module.refusal(key, reason)
