"""How pegs and marks are written."""

from collections.abc import Sequence
from functools import cache

from chave_desktop.editable import languages
from rules.variants import STANDARD

DIGITS = ".123456789X"  # By colour number: a hole comes first.

# Short for the Portuguese names.
LABELS = {
    "red": "Ve",
    "yellow": "Am",
    "blue": "Az",
    "orange": "La",
    "purple": "Ro",
    "green": "Vd",
    "brown": "Ca",
    "black": "Pr",
    "pink": "Rs",
    "turquoise": "Tu",
}
# The game's texts have one name a colour, and people have others: Brazil's for brown, say.
_OTHER_NAMES = {"marrom": "brown", "encarnado": "red", "violet": "purple", "violeta": "purple"}


def code_text(code: Sequence[int]) -> str:
    return "".join(DIGITS[peg] for peg in code)


def marks_text(marks: tuple[int, int]) -> str:
    return f"{marks[0]},{marks[1]}"


@cache
def colour_words() -> dict[str, str]:
    """Each label, and each colour's name in every language, in lower case, to its palette name."""
    words = {label.casefold(): colour for colour, label in LABELS.items()} | _OTHER_NAMES
    for language in languages.read_all().values():
        words |= {language.texts[f"peg_colour.{name}"].casefold(): name for name in STANDARD}
    return words
