"""Lets a custom game have the colours of the player's own set, such as white or grey."""

from copy import copy

from chave_desktop.prompt.colours import colour_words
from chave_desktop.prompt.notation import palette
from chave_desktop.prompt.parsing import peg_words, pegs_meant
from chave_desktop.prompt.typed import BadInput
from rules.variants import Variant


def with_colours_of(variant: Variant, *codes: str) -> Variant:
    """Each colour that the game lacks takes the place of the last one that no code has."""
    if variant.id != "custom":
        return variant
    words = peg_words(variant, *codes)
    named = dict.fromkeys(colour_words()[word] for word in words if word in colour_words())
    new = [colour for colour in named if colour not in palette(variant)]
    spare = untyped(variant, words)
    if len(new) > len(spare):
        old = [name for peg, name in enumerate(palette(variant), start=1) if peg not in spare]
        raise BadInput(
            f"That makes {len(old + new)} colours ({', '.join(old + new)}), and this game has "
            f"{variant.colours}. --colours sets how many, up to 10."
        )
    places = dict(zip(reversed(spare), new, strict=False))
    recoloured = copy(variant)
    recoloured.palette = tuple(places.get(peg, name) for peg, name in enumerate(variant.palette, 1))
    return recoloured


def untyped(variant: Variant, words: list[str]) -> list[int]:
    typed = {peg for word in words for peg in pegs_meant(variant, word)}
    return [peg for peg in range(1, variant.colours + 1) if peg not in typed]
