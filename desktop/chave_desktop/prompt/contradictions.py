"""Finds the mistyped row, when no secret fits a set of answers."""

from chave_desktop.prompt.notation import Notation, marks_text
from chave_desktop.prompt.rows import Row
from rules import solver
from rules.variants import Variant


def suspects(variant: Variant, history: list[Row]) -> list[int]:
    """The index of each row without which the others agree."""
    return [
        index
        for index in range(len(history))
        if _some_secret_fits(variant, history[:index] + history[index + 1 :])
    ]


def describe(notation: Notation, history: list[Row], suspected: list[int]) -> str:
    if impossible := _impossible_row(notation, history):
        return impossible
    opening = "The answers contradict each other, so no secret fits."
    if not suspected:
        return f"{opening} No single row explains it: at least two are mistyped."
    rows = " or ".join(_name(notation, history, index) for index in suspected)
    return f"{opening} Check {rows}."


def _impossible_row(notation: Notation, history: list[Row]) -> str | None:
    """Describes the first answer that no secret could give, whatever the other rows say."""
    variant = notation.variant
    for index, (_, (black, white)) in enumerate(history):
        if black + white > variant.pegs:
            cause = f"that is {black + white} marks for {variant.pegs} pegs"
        elif not _some_secret_fits(variant, [history[index]]):
            cause = f"no secret of {variant.id} gives that guess those marks"
        else:
            continue
        return f"The answer in {_name(notation, history, index)} is impossible: {cause}."
    return None


def _some_secret_fits(variant: Variant, history: list[Row]) -> bool:
    return bool(solver.finish(solver.count(variant, history)))


def _name(notation: Notation, history: list[Row], index: int) -> str:
    guess, marks = history[index]
    return f"row {index + 1} ({notation.text(guess)}={marks_text(marks)})"
