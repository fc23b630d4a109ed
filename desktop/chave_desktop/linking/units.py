"""Decides which statements go into which file."""

import ast
from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby

from chave_desktop.linking import effects, folding, overlays
from chave_desktop.linking.libraries import Libraries
from chave_desktop.linking.places import CODE, HOME, START_FILES, drive_path, is_module
from chave_desktop.linking.program import Program, Statement
from chave_desktop.linking.screens import SCREENS, SHARED_UNIT, Screens, check_uses
from chave_desktop.linking.starts import Start
from chave_desktop.linking.state import rebound
from chave_desktop.linking.trees import bound_in, short

# The board finds a global by a hash of one byte, in a table that may be full, and it looks there
# for each built-in too. So a large unit is slow to run, and many small ones are slow to load.
MOST_GLOBALS = 100


@dataclass
class Unit:
    name: str
    statements: list[Statement]
    homes: Mapping[str, str]  # The unit of each symbol that it can import.
    opens: str = ""  # An overlay has the symbol of its screen.


@dataclass
class Run:
    """A start file, and the units that stay loaded while it runs."""

    start: Start
    stages: list[list[Unit]] = field(default_factory=list)
    homes: dict[str, str] = field(default_factory=dict)
    resident: set[Statement] = field(default_factory=set)


class Plan:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.program = program = Program(files)
        self.libraries = Libraries(files)
        self.runs = [
            Run(Start(program, path, files[path])) for path in START_FILES if path in files
        ]
        self.overlays: list[Unit] = []
        self.passing_libraries: list[str] = []  # Only overlays import these.
        check_uses(program)
        self._changes, self._rebound = effects.settle(program), rebound(program)
        folding.fold(program, self._changes)
        self._screens = Screens(program)
        for run in self.runs:
            self._fill(run)
        self._check_files(files)
        for unit in self.units():
            self._check_imports(unit)

    def units(self) -> list[Unit]:
        return [unit for run in self.runs for stage in run.stages for unit in stage] + self.overlays

    def game_units(self) -> list[Unit]:
        """Those that stay loaded on every board while code.py runs, in the order of loading."""
        return [
            unit
            for run in self.runs
            for stage, units in zip(run.start.stages, run.stages, strict=True)
            if run.start.module.path == CODE and run.start.always_loads(stage)
            for unit in units
        ]

    def _fill(self, run: Run) -> None:
        program, screens, stages = self.program, self._screens, []
        for stage in run.start.stages:
            wanted = {symbol: one.node for one in stage for symbol in one.symbols.values()}
            for symbol, node in wanted.items():
                if symbol in self._rebound or symbol == SCREENS:
                    raise run.start.module.refusal(
                        node, f"a start file can't import {short(symbol)}"
                    )
            reached = program.reach(wanted)
            if screens.statement in reached:
                if run.start.module.path != CODE:
                    raise run.start.module.refusal(stage[0].node, f"only {CODE} can open screens")
                reached |= program.reach(screens.staying)
            stages.append(reached - run.resident)
            run.resident |= reached
        for statements in stages:
            if screens.statement in statements:
                statements |= self._make_overlays(run)
        prefix = "_" if run.start.module.path == CODE else f"_{run.start.module.name}"
        for statements in stages:
            run.stages.append([])
            for part in _cut(program.ordered(statements)):
                name = f"{prefix}{sum(map(len, run.stages)) + 1}"
                run.stages[-1].append(Unit(name, part, run.homes))
                run.homes |= {symbol: name for one in part for symbol in one.defines}

    def _make_overlays(self, run: Run) -> set[Statement]:
        """Gives the loader's statements."""
        program, screens = self.program, self._screens
        shared = program.reach(screens.shared) - run.resident
        homes = ChainMap(
            {symbol: SHARED_UNIT for one in shared for symbol in one.defines}, run.homes
        )
        sharing = []
        for name, opener in screens.openers.items():
            own = program.reach([opener]) - run.resident
            uses_most = 2 * _size(own & shared) > _size(shared)
            if uses_most and program.definers[opener][0] not in shared:
                sharing.append(name)
                self.overlays.append(Unit(name, program.ordered(own - shared), homes, opener))
            elif own:
                self.overlays.append(Unit(name, program.ordered(own), run.homes, opener))
        if sharing:
            self.overlays.append(Unit(SHARED_UNIT, program.ordered(shared), run.homes))
        passing = program.ordered({one for unit in self.overlays for one in unit.statements})
        roots = [
            symbol for stage in run.start.stages for one in stage for symbol in one.symbols.values()
        ]
        overlays.check_state(program, passing, self._changes)
        overlays.check_lifetimes(program, screens, roots, run.resident, passing)
        self.passing_libraries = self.libraries.only_for(passing, run.resident, run.start.module)
        borrowing = [
            unit.name
            for unit in self.overlays
            if self.libraries.only_for(unit.statements, run.resident, run.start.module)
        ]
        return screens.install_loader(run.resident, self.passing_libraries, sharing, borrowing)

    def _check_imports(self, unit: Unit) -> None:
        """An import copies a global, so that must be there, and have its last value."""
        own = {symbol for statement in unit.statements for symbol in statement.defines}
        for statement in unit.statements:
            for symbol, node in statement.uses.items():
                if symbol in own or symbol not in unit.homes:
                    continue
                if symbol in self._rebound:
                    user = short(min(statement.defines))
                    advice = f"Add {user} to STAY_LOADED" if unit.opens else "Import them together"
                    reason = f"{short(symbol)} changes, and {user} would be loaded apart from it"
                    raise statement.module.refusal(node, f"{reason}. {advice}")
                if not _surely_bound(symbol, self.program.definers[symbol]):
                    raise statement.module.refusal(node, f"{short(symbol)} may have no value here")

    def _check_files(self, files: Mapping[str, bytes]) -> None:
        """The board would take a folder of data for the overlay of the same name."""
        data = [drive_path(path).lower() for path in files if not is_module(path)]
        for unit in self.overlays:
            if (table := self._screens.statement) and any(
                path.startswith(f"{HOME}{unit.name}/") for path in data
            ):
                raise table.module.refusal(
                    table.node, f"{unit.name} names both a screen and a folder"
                )


def _surely_bound(symbol: str, definers: list[Statement]) -> bool:
    nodes = [one.node for one in definers if symbol in bound_in([one.node])]
    plain = any(isinstance(node, ast.Assign | ast.FunctionDef | ast.ClassDef) for node in nodes)
    return plain and not isinstance(nodes[-1], ast.Delete)


def _cut(statements: list[Statement]) -> Iterator[list[Statement]]:
    """Between modules only: each then needs nothing from a later unit, and keeps its globals."""
    part: list[Statement] = []
    for _, group in groupby(statements, key=lambda statement: statement.module):
        module = list(group)
        if part and _globals(part + module) > MOST_GLOBALS:
            yield part
            part = []
        part += module
    if part:
        yield part


def _size(statements: set[Statement]) -> int:
    return sum(len(statement.nodes) for statement in statements)


def _globals(statements: list[Statement]) -> int:
    symbols = {symbol for one in statements for symbol in (*one.defines, *one.uses)}
    return sum(not symbol.startswith("builtins:") for symbol in symbols)
