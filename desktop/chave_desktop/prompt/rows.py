"""Reads guesses with their marks, as in 1122=1,0."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from chave_desktop.prompt import colours
from chave_desktop.prompt.marks import language_of, read_marks
from chave_desktop.prompt.notation import code_text, marks_text
from chave_desktop.prompt.own_colours import with_colours_of
from chave_desktop.prompt.parsing import parse_guess, peg_words
from chave_desktop.prompt.typed import BadInput, tidy
from rules.variants import Variant

_EQUALS = re.compile("[=:\uff1d\uff1a\ufe55\ufe66]")  # With their wide and small forms.

Row = tuple[tuple[int, ...], tuple[int, int]]


class Played(NamedTuple):
    variant: Variant  # With the player's own colours.
    history: list[Row]
    words: list[str]  # What was typed for each peg.


class _TypedRow(NamedTuple):
    text: str
    guess: str
    answer: str


def parse_rows(variant: Variant, texts: Sequence[str], language: str = "en") -> Played:
    """The rows are read together, since one may show what another's names and letters mean."""
    rows = [_split(variant, text) for text in texts]
    guesses = [row.guess for row in rows]
    variant = with_colours_of(variant, *guesses)
    words = peg_words(variant, *guesses)
    languages = {language}.union(*(language_of(row.answer) for row in rows))
    languages |= {code for code in colours.names() if colours.words_of(code).keys() & words}
    history = [(parse_guess(variant, row.guess, language), _marks(row, languages)) for row in rows]
    return Played(variant, history, words)


def _split(variant: Variant, text: str) -> _TypedRow:
    answer = tidy(text).replace(":", "=").partition("=")[2]
    if not read_marks(answer, set()):
        example = code_text(variant.puzzle(1))
        raise BadInput(
            f"Can't read {text!r}: write a row as GUESS=BLACK,WHITE, such as {example}=1,0, "
            "in quotes if it has spaces."
        )
    return _TypedRow(text, _EQUALS.split(text)[0], answer)


def _marks(row: _TypedRow, languages: set[str]) -> tuple[int, int]:
    readings = read_marks(row.answer, languages)
    if len(readings) > 1:
        raise BadInput(
            f"{row.text!r} reads two ways: it could mean {' or '.join(map(marks_text, readings))}. "
            "Give both numbers, as BLACK,WHITE."
        )
    return readings[0]
