"""The whole source as a list of top-level statements, each with what it defines and uses."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from chave_desktop.linking import dialect
from chave_desktop.linking.modules import Module
from chave_desktop.linking.places import Unlinkable, is_module, is_ours
from chave_desktop.linking.plain import Plain
from chave_desktop.linking.scopes import Resolver
from chave_desktop.linking.trees import bound_in, module_of, symbols_in, walk


@dataclass(eq=False)
class Statement:
    module: Module
    node: ast.stmt
    hints: dict[ast.AST, ast.expr]
    defines: set[str] = field(default_factory=set)
    nodes: list[ast.AST] = field(default_factory=list)
    uses: dict[str, ast.AST] = field(default_factory=dict)  # Each symbol, and a place of its use.

    def survey(self) -> None:
        """Call this after changing the tree."""
        self.nodes = walk(self.node)
        self.uses = {name.id: name for name in reversed(list(symbols_in(self.nodes)))}


class Program:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.modules: dict[str, Module] = {}
        for path in sorted(filter(is_module, files)):
            module = Module(path, files[path])
            if twin := self.modules.get(module.name):
                raise Unlinkable(path, 1, f"{twin.path} is the module {module.name} too")
            self.modules[module.name] = module
        self._packages = {
            name.rsplit(".", depth)[0]
            for name in self.modules
            for depth in range(name.count(".") + 1)
        }
        # Each module's statements come after those of all that it imports.
        self.statements = [one for module in self._in_order() for one in self.read(module)]
        self.definers: dict[str, list[Statement]] = defaultdict(list)
        for statement in self.statements:
            dialect.check(statement.module, statement.nodes)
            for symbol in statement.defines:
                self.definers[symbol].append(statement)

    def look_up(self, module: str, name: str, typing: bool = False) -> str | None:
        """The symbol that `from module import name` gives. With `typing`, as mypy sees it."""
        seen = set()
        while is_ours(module) and name:
            found, child = self.modules.get(module), f"{module}.{name}"
            if found and (name in found.own or (typing and name in found.types)):
                return f"{module}:{name}"
            origin = found and (
                found.imports.get(name) or typing and found.typing_imports.get(name)
            )
            if not origin or child in seen:
                return f"{child}:" if child in self._packages else None
            seen.add(child)
            module, name, _ = origin
        return None if is_ours(module) and module not in self._packages else f"{module}:{name}"

    def read(self, module: Module, local: Iterable[str] = ()) -> Iterator[Statement]:
        dialect.check_syntax(module)
        look_up = self.look_up if is_ours(module.name) else lambda module, name: None
        for node in module.body:
            plain = Plain()
            resolver = Resolver(module, look_up, set(local))
            # A bare annotation leaves nothing to run, but its hint counts.
            node = resolver.visit(plain.visit(node) or ast.copy_location(ast.Pass(), node))
            statement = Statement(module, node, plain.hints, bound_in([node]))
            statement.survey()
            yield statement

    def reach(self, symbols: Iterable[str]) -> set[Statement]:
        """The statements that these symbols need."""
        reached: set[Statement] = set()
        waiting = list(symbols)
        while waiting:
            for statement in self.definers.get(waiting.pop(), ()):
                if statement not in reached:
                    reached.add(statement)
                    waiting += [*statement.uses, *statement.defines]
        return reached

    def ordered(self, statements: set[Statement]) -> list[Statement]:
        return [statement for statement in self.statements if statement in statements]

    def tie(self, symbol: str, statement: Statement) -> None:
        """Has the statement go wherever the symbol goes, as one of those that make it."""
        if symbol not in statement.defines:
            statement.defines.add(symbol)
            self.definers[symbol] = self.ordered({statement, *self.definers[symbol]})

    def _in_order(self) -> list[Module]:
        done: dict[str, Module] = {}

        def visit(module: Module, way: list[str]) -> None:
            for name, line in self._imported_by(module):
                if name in way:
                    circle = " imports ".join([*way[way.index(name) :], name])
                    raise Unlinkable(module.path, line, f"imports go in a circle: {circle}")
                if name not in done:
                    visit(self.modules[name], [*way, name])
            done[module.name] = module

        for module in self.modules.values():
            if module.name not in done:
                visit(module, [module.name])
        return list(done.values())

    def _imported_by(self, module: Module) -> Iterator[tuple[str, int]]:
        for name in sorted({*module.own, *module.imports}):
            # Importing that module would assign it to the name, whenever that came to happen.
            child = f"{module.name}.{name}"
            if child in self._packages and self.look_up(module.name, name) != f"{child}:":
                places = (node for node in module.tree.body if name in bound_in([node]))
                raise module.refusal(next(places, module.tree), f"{name} is also a module's name")
        for name, (origin, member, line) in module.imports.items():
            if name in module.own:
                raise Unlinkable(module.path, line, f"{name} is both imported and assigned")
            if not (symbol := self.look_up(origin, member)):
                missing = f"{origin} has no {member}" if member else f"there is no module {origin}"
                raise Unlinkable(module.path, line, missing)
            source = module_of(symbol) if symbol.endswith(":") else origin
            if source in self.modules:
                yield source, line
