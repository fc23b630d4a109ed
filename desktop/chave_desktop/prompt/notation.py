"""How pegs and marks are written: in the way that the player types them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from chave_desktop.prompt import colours
from chave_desktop.prompt.colours import INITIALS, LABELS
from rules.variants import STANDARD, Variant

DIGITS = ".123456789X"  # By colour number: a hole comes first.
HOLES = (".", "_")


@dataclass(frozen=True)
class Notation:
    variant: Variant
    faces: tuple[str, ...] = tuple(DIGITS)  # By colour number.

    def text(self, code: Sequence[int]) -> str:
        return ("" if self.is_compact() else ",").join(self.faces[peg] for peg in code)

    def is_compact(self) -> bool:
        return all(len(face) == 1 for face in self.faces)


def code_text(code: Sequence[int]) -> str:
    return "".join(DIGITS[peg] for peg in code)


def marks_text(marks: tuple[int, int]) -> str:
    return f"{marks[0]},{marks[1]}"


def palette(variant: Variant) -> tuple[str, ...]:
    return variant.palette[: variant.colours]


def has_own_colours(variant: Variant) -> bool:
    """Whether the player's names have displaced some of a custom game's."""
    return variant.id == "custom" and variant.palette != STANDARD


def like(variant: Variant, typed: Collection[str], language: str, tenth: str = "X") -> Notation:
    """The notation that all these pegs were typed in, or digits for a mixture."""
    words = set(typed) - set(HOLES)
    if not words:
        return Notation(variant)
    for code in (language, *colours.names()):
        if words <= colours.words_of(code).keys():
            return _by_name(variant, words, code)
    if has_own_colours(variant):
        return _by_name(variant, words, language)
    if words <= {label.lower() for label in LABELS.values()}:
        return Notation(variant, (".", *(LABELS[colour] for colour in palette(variant))))
    if words <= INITIALS:
        initials = [colour[0].upper() for colour in palette(variant)]
        if len(set(initials)) < len(initials):
            return _by_name(variant, words, "en")
        return Notation(variant, (".", *initials))
    return in_digits(variant, words, tenth)


def in_digits(variant: Variant, typed: Collection[str], tenth: str = "X") -> Notation:
    """`tenth` is the tenth colour's face if none was typed."""
    face = next((word.upper() for word in ("x", "10", "0") if word in typed), tenth)
    return Notation(variant, (*DIGITS[:-1], face))


def _by_name(variant: Variant, words: set[str], language: str) -> Notation:
    known = colours.all_names(language).items()
    typed = {colour: name for name, colour in known if colours.as_word(name) in words}
    names = colours.names()[language] | typed
    return Notation(variant, (".", *(names[colour] for colour in palette(variant))))
