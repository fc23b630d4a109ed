"""Puts a level's rules, marked rows, hints and deductions into lines of text."""

from collections.abc import Iterator, Sequence

from chave.texts import say
from chave.texts.names import pegs as draw
from chave.texts.reasons import explain
from chave_desktop.prompt.colours import LABELS
from chave_desktop.prompt.notation import Notation, marks_text, palette
from chave_desktop.prompt.painting import paint
from chave_desktop.prompt.rows import Row
from rules import deduction, solver
from rules.deduction import Notes


def rule_lines(digits: Notation, goal: str) -> Iterator[str]:
    variant = digits.variant
    repeats = "repeats" if variant.max_repeats < variant.pegs else "any_repeats"
    yield f"{goal} {say(f'prompt_rules.{repeats}', variant.max_repeats)}"
    colours = [
        f"{paint(digits, [peg])} {colour_name(name)}"
        + (f" ({LABELS[name]})" if name in LABELS else "")
        for peg, name in enumerate(palette(variant), start=1)
    ]
    for start in range(0, len(colours), 4):
        yield "  " + "   ".join(colours[start : start + 4])
    yield say("prompt_rules.black")
    yield say(f"prompt_rules.{variant.whites}")


def colour_name(colour: str) -> str:
    return say(f"{'peg' if colour in LABELS else 'prompt'}_colour.{colour}").lower()


def row_lines(notation: Notation, history: Sequence[Row]) -> list[str]:
    return [
        f"{number:2}  {paint(notation, guess)}  {marks_text(marks)}"
        for number, (guess, marks) in enumerate(history, start=1)
    ]


def hint_lines(notation: Notation, history: Sequence[Row], hint: tuple[int, ...]) -> Iterator[str]:
    variant = notation.variant
    yield say("prompt_advice.hint", paint(notation, hint))
    if not variant.could_be(hint, history):
        most_left = max(
            solver.finish(solver.count(variant, [*history, (hint, (black, white))]))
            for black in range(variant.pegs + 1)
            for white in range(variant.pegs + 1 - black)
        )
        yield say("prompt_advice.probe", most_left)


def legend(notation: Notation) -> str:
    return say("prompt_advice.legend", _peg(notation, 1, True), notation.faces[1])


def next_reason(
    notation: Notation, history: Sequence[Row], notes: Notes, coloured: bool = True
) -> tuple[str, Notes]:
    """Gives the next step in words, or why there is none, and the notes after it."""
    step = solver.finish(deduction.reason(notation.variant, history, notes))
    pegs = range(1, notation.variant.colours + 1)
    spellings = {ord(draw([peg])): _peg(notation, peg, coloured) for peg in pegs}
    words = explain(step, history, notes, card=False).translate(spellings)
    return words, deduction.learn(notes, step.facts if step else ())


def all_reasons(notation: Notation, history: Sequence[Row], coloured: bool = True) -> Iterator[str]:
    before, notes = None, deduction.blank(notation.variant)
    while notes != before:
        before = notes
        words, notes = next_reason(notation, history, notes, coloured)
        yield words


def _peg(notation: Notation, peg: int, coloured: bool) -> str:
    """A bare digit would read as the number of a row or a place."""
    painted, face = paint(notation, [peg]), notation.faces[peg]
    return painted if coloured and painted != face else f"[{face}]"
