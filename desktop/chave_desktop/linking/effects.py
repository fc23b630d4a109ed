"""Sees that the top level of each module can run later, again or never, and nobody can tell."""

import ast

from chave_desktop.linking.program import Program, Statement
from chave_desktop.linking.running import Effect, Runner
from chave_desktop.linking.screens import SHARED, STAY_LOADED
from chave_desktop.linking.state import Change, Flows, changed_by, rebound
from chave_desktop.linking.trees import (
    DEFINITIONS,
    at_once,
    is_symbol,
    module_of,
    root_of,
    short,
    symbols_in,
)

_MOVES = "and linking changes when that happens"


def settle(program: Program) -> dict[Statement, Change]:
    """Refuses what can't move, and ties what must move together. Gives what changes later."""
    runner = Runner(program)
    ran = {statement: _run(runner, statement) for statement in program.statements}
    for statement in program.statements:
        _check_asserts(runner, statement)
        _tie_filling(program, statement)
    changing, flows = rebound(program), Flows(program)
    changes = {one: change for one in program.statements if (change := flows.change_to(one))}
    _check_readers(program, changing)
    for symbol, change in changing.items():
        if not program.definers.get(symbol):
            raise change.statement.module.refusal(
                change.node, f"give {short(symbol)} its first value at the top of the file"
            )
        changes |= dict.fromkeys(program.definers[symbol], change)
    place = {statement: number for number, statement in enumerate(program.statements)}
    for statement, nodes in ran.items():
        if {STAY_LOADED, SHARED}.isdisjoint(statement.defines):  # Those lists never run.
            _check_changes(program, statement, nodes, changes)
            _keep_order(program, statement, nodes, place)
    for statement in program.statements:
        if not (statement.defines or isinstance(statement.node, ast.Pass | ast.Assert)):
            reason = "this defines nothing, so linking would leave it out"
            raise statement.module.refusal(statement.node, reason)
    return changes


def _run(runner: Runner, statement: Statement) -> list[ast.AST]:
    try:
        if any(isinstance(node, ast.Raise) for node in at_once(statement.node)):
            raise Effect("raises an error")
        return runner.run(statement.node)
    except Effect as effect:
        reason = f"this {effect} as its module is imported, {_MOVES}"
        raise statement.module.refusal(statement.node, reason) from None


def _tie_filling(program: Program, statement: Statement) -> None:
    """A module may fill a table that it has just made. That is then part of making it."""
    for node in at_once(statement.node):
        changed = node.target if isinstance(node, ast.AugAssign) else changed_by(node)
        if not changed:
            continue
        symbol = root_of(changed)
        definers = program.definers.get(symbol) if is_symbol(symbol) else None
        own = definers and module_of(symbol) == statement.module.name
        if not (own and definers and _is_new(program, definers[0])):
            reason = f"this changes something from elsewhere as its module is imported, {_MOVES}"
            raise statement.module.refusal(node, reason)
        program.tie(symbol, statement)


def _is_new(program: Program, statement: Statement) -> bool:
    match statement.node:
        case ast.Assign(value=ast.Name() | ast.Attribute() | ast.Subscript() | ast.IfExp()):
            return False
        case ast.Assign(value=ast.Call(func=ast.Name(id=maker))):
            return all(
                isinstance(one.node, ast.ClassDef) for one in program.definers.get(maker, ())
            )
    return isinstance(statement.node, ast.Assign | ast.ClassDef)


def _check_changes(
    program: Program, statement: Statement, ran: list[ast.AST], changes: dict[Statement, Change]
) -> None:
    # Merely naming a class or a function doesn't look at what has changed in it.
    opened = {node.value for node in ran if isinstance(node, ast.Attribute)}
    opened |= {node.func for node in ran if isinstance(node, ast.Call)}
    for name in symbols_in(ran):
        for maker in () if name.id in statement.defines else program.definers.get(name.id, ()):
            looks = name in opened or not isinstance(maker.node, DEFINITIONS)
            if looks and (change := changes.get(maker)):
                where = f"{change.statement.module.path}, line {getattr(change.node, 'lineno', 1)}"
                reason = f"this reads {short(name.id)} as its module is imported"
                raise statement.module.refusal(statement.node, f"{reason}, but {where} changes it")


def _keep_order(
    program: Program, statement: Statement, ran: list[ast.AST], place: dict[Statement, int]
) -> None:
    for name in symbols_in(ran):
        if isinstance(name.ctx, ast.Load) and (definers := program.definers.get(name.id)):
            if place[definers[0]] > place[statement]:
                reason = f"{short(name.id)} is not yet defined"
                raise statement.module.refusal(statement.node, reason)
            if place[definers[-1]] > place[statement]:  # It sees a value that doesn't last.
                program.tie(name.id, statement)


def _check_readers(program: Program, changing: dict[str, Change]) -> None:
    for statement in program.statements:
        for symbol, node in statement.uses.items():
            if symbol in changing and module_of(symbol) != statement.module.name:
                reason = f"{short(symbol)} changes, so only {module_of(symbol)} may read it"
                raise statement.module.refusal(
                    node, f"{reason}. Give that module a function for it"
                )


def _check_asserts(runner: Runner, statement: Statement) -> None:
    for node in statement.nodes:
        if isinstance(node, ast.Assert):
            try:
                _check_test(runner, node.test)
            except Effect as effect:
                reason = f"linking leaves out each assert, and this one {effect}"
                raise statement.module.refusal(node, reason) from None


def _check_test(runner: Runner, test: ast.expr) -> None:
    if any(isinstance(node, ast.NamedExpr | ast.Yield | ast.YieldFrom) for node in at_once(test)):
        raise Effect("assigns or yields")
    if any(map(changed_by, runner.run(test))):
        raise Effect("changes an object")
