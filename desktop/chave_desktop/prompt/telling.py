"""Puts a level's rules, marked rows, hints and deductions into lines of text."""

from collections.abc import Iterator, Sequence

from chave import texts
from chave.texts.names import pegs as draw
from chave.texts.reasons import explain
from chave_desktop.prompt.notation import DIGITS, LABELS, marks_text
from chave_desktop.prompt.painting import paint
from chave_desktop.prompt.parsing import Row
from chave_desktop.prompt.phrases import phrase
from rules import deduction, solver
from rules.deduction import Notes
from rules.variants import Variant


def rule_lines(variant: Variant, goal: str) -> Iterator[str]:
    repeats = "repeats" if variant.max_repeats < variant.pegs else "any_repeats"
    yield f"{goal} {phrase(repeats, variant.max_repeats)}"
    colours = [
        f"{paint(variant, [peg])} {texts.say(f'peg_colour.{name}').lower()} ({LABELS[name]})"
        for peg, name in enumerate(variant.palette[: variant.colours], start=1)
    ]
    for start in range(0, len(colours), 4):
        yield "  " + "   ".join(colours[start : start + 4])
    yield phrase("black")
    yield phrase(variant.whites)


def row_lines(variant: Variant, history: Sequence[Row]) -> list[str]:
    return [
        f"{number:2}  {paint(variant, guess)}  {marks_text(marks)}"
        for number, (guess, marks) in enumerate(history, start=1)
    ]


def hint_lines(variant: Variant, history: Sequence[Row], hint: tuple[int, ...]) -> Iterator[str]:
    yield phrase("hint", paint(variant, hint))
    if not variant.could_be(hint, history):
        most_left = max(
            solver.finish(solver.count(variant, [*history, (hint, (black, white))]))
            for black in range(variant.pegs + 1)
            for white in range(variant.pegs + 1 - black)
        )
        yield phrase("probe", most_left)


def legend(variant: Variant) -> str:
    return phrase("legend", _peg(variant, 1, True))


def next_reason(
    variant: Variant, history: Sequence[Row], notes: Notes, coloured: bool = True
) -> tuple[str, Notes]:
    """Gives the next step in words, or why there is none, and the notes after it."""
    step = solver.finish(deduction.reason(variant, history, notes))
    pegs = range(1, variant.colours + 1)
    spellings = {ord(draw([peg])): _peg(variant, peg, coloured) for peg in pegs}
    words = explain(step, history, notes, card=False).translate(spellings)
    return words, deduction.learn(notes, step.facts if step else ())


def all_reasons(variant: Variant, history: Sequence[Row], coloured: bool = True) -> Iterator[str]:
    before, notes = None, deduction.blank(variant)
    while notes != before:
        before = notes
        words, notes = next_reason(variant, history, notes, coloured)
        yield words


def _peg(variant: Variant, peg: int, coloured: bool) -> str:
    """A bare digit would read as the number of a row or a place."""
    painted = paint(variant, [peg])
    return painted if coloured and painted != DIGITS[peg] else f"[{DIGITS[peg]}]"
