"""Refuses what can't live in an overlay, whose code is a new copy each time that it is loaded."""

import ast

from chave_desktop.linking.lifetimes import Lifetimes
from chave_desktop.linking.program import Program, Statement
from chave_desktop.linking.screens import Screens
from chave_desktop.linking.state import Change, is_record
from chave_desktop.linking.trees import at_once, root_of, short, symbols_in

_ITERATORS = {
    f"builtins:{name}" for name in ("iter", "map", "filter", "zip", "enumerate", "reversed")
}


def check_state(
    program: Program, passing: list[Statement], changes: dict[Statement, Change]
) -> None:
    """`passing` has the statements of all the overlays."""
    values = {
        symbol
        for statement in passing
        if not (isinstance(statement.node, ast.ClassDef) or is_record(statement))
        for symbol in statement.defines
    }
    for statement in passing:
        name = short(min(statement.defines))
        if change := changes.get(statement):
            reason = f"this changes {name}, which would start afresh with each screen"
            raise change.statement.module.refusal(change.node, f"{reason}. {_advice(name)}")
        if any(_makes_an_object(program, node) for node in at_once(statement.node)):
            reason = f"{name} would hold a new object with each screen"
            raise statement.module.refusal(statement.node, f"{reason}. {_advice(name)}")
        for node in statement.nodes:
            if isinstance(node, ast.Compare) and {ast.Is, ast.IsNot} & set(map(type, node.ops)):
                for side in symbols_in([node.left, *node.comparators]):
                    if side.id in values:
                        reason = f"`is` may fail, as each screen would have a new {short(side.id)}"
                        raise statement.module.refusal(node, f"{reason}. {_advice(short(side.id))}")


def check_lifetimes(
    program: Program,
    screens: Screens,
    roots: list[str],
    resident: set[Statement],
    passing: list[Statement],
) -> None:
    """`roots` are what code.py imports."""
    lifetimes = Lifetimes(program, program.ordered(resident.union(passing)))
    stops = list(screens.openers.values())
    if table := screens.statement:
        stops += lifetimes.named_in(table.module, table.hints.values())
    for statement in program.ordered(resident):  # A resident global lasts too.
        if isinstance(statement.node, ast.Assign) and statement is not table:
            roots = roots + lifetimes.named_in(statement.module, statement.hints.values())
    lasting = lifetimes.lasting(roots, stops)
    strays = [symbol for symbol in lasting if program.definers[symbol][0] not in resident]
    if strays:
        first, names = program.definers[strays[0]][0], list(map(short, strays))
        reason = f"{lasting[strays[0]]} can keep a {names[0]} after its screen's code has gone"
        raise first.module.refusal(first.node, f"{reason}. {_advice(', '.join(names))}")


def _makes_an_object(program: Program, node: ast.AST) -> bool:
    """An object of a class has an identity and a state, and an iterator is used up."""
    match node:
        case ast.Assign(value=ast.GeneratorExp()):
            return True
        case ast.Assign(value=ast.Call(func=ast.Name(id=maker))) if maker in _ITERATORS:
            return True
        case ast.Call(func=ast.Name(id="builtins:object")):
            return True
        case ast.Call():
            definers = program.definers.get(root_of(node.func), ())
            return any(map(_gives_an_object, definers, [program] * len(definers)))
    return False


def _gives_an_object(statement: Statement, program: Program) -> bool:
    if not isinstance(statement.node, ast.FunctionDef):
        return isinstance(statement.node, ast.ClassDef)
    made = (one.node for used in statement.uses for one in program.definers.get(used, ()))
    return any(isinstance(node, ast.ClassDef | ast.Yield) for node in (*made, *statement.nodes))


def _advice(names: str) -> str:
    return f"Add {names} to STAY_LOADED"
