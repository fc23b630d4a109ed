"""The braces in a text, which the game fills with values."""

import re
from string import Formatter
from typing import NamedTuple

_PLAIN = re.compile(r"\{[0-9]?(:0[1-9])?\}")


class Placeholder(NamedTuple):
    value: int  # Which of the values goes here, counting from 0.
    padded: bool  # It has leading zeros, which only a number can be given.


def find(words: str) -> set[Placeholder]:
    """Raises ValueError, with the cause, for braces that the board could not fill."""
    try:
        fields = [field[1:] for field in Formatter().parse(words) if field[1] is not None]
    except ValueError:
        raise ValueError("a { or } has no partner. To show one, type it twice") from None
    for name, layout, conversion in fields:
        typed = f"{{{name}{f'!{conversion}' if conversion else ''}{layout and ':'}{layout}}}"
        if not _PLAIN.fullmatch(typed):
            raise ValueError(f"{typed!r} is not a placeholder, as {{}}, {{0}} and {{1:02}} are")
    if len({bool(name) for name, _, _ in fields}) > 1:
        raise ValueError("a text must number all of its placeholders or none of them")
    return {
        Placeholder(int(name or place), bool(layout))
        for place, (name, layout, _) in enumerate(fields)
    }


def agree(own: set[Placeholder], english: set[Placeholder]) -> bool:
    """A translation shows the same values, in any order, and pads only what English pads."""
    same_values = {one.value for one in own} == {one.value for one in english}
    return same_values and all(one in english for one in own if one.padded)
