"""Other people's code under lib/, which is compiled as it stands."""

import ast
from collections.abc import Iterable, Mapping

from chave_desktop.linking.modules import Module, parse, text_of
from chave_desktop.linking.places import is_library, module_name
from chave_desktop.linking.program import Statement
from chave_desktop.linking.trees import module_of, walk


class Libraries:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.texts = {
            path: text_of(path, files[path]) for path in sorted(filter(is_library, files))
        }
        self.nodes = {path: walk(parse(path, text)) for path, text in self.texts.items()}

    def only_for(
        self, passing: Iterable[Statement], resident: Iterable[Statement], start: Module
    ) -> list[str]:
        """The modules of the libraries that overlays import, and nothing that stays does."""
        staying = self._with_their_own(_used_by(resident) | _imported(start.nodes))
        going = self._with_their_own(_used_by(passing)) - staying
        return [name for name in map(module_name, self.texts) if _package(name) in going]

    def _with_their_own(self, packages: set[str]) -> set[str]:
        inside = [
            nodes for path, nodes in self.nodes.items() if _package(module_name(path)) in packages
        ]
        more = packages.union(*map(_imported, inside))
        return packages if more == packages else self._with_their_own(more)


def _used_by(statements: Iterable[Statement]) -> set[str]:
    packages: set[str] = set()
    for statement in statements:
        packages |= {_package(module_of(used)) for used in statement.uses} | _imported(
            statement.nodes
        )
    return packages


def _imported(nodes: Iterable[ast.AST]) -> set[str]:
    packages = set()
    for node in nodes:
        if isinstance(node, ast.Import):
            packages |= {_package(alias.name) for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            packages.add(_package(node.module))
    return packages


def _package(module: str) -> str:
    return module.partition(".")[0]
