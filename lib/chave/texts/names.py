"""Puts a variant into words."""

from chave.texts import counted, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.variants import Variant


def game_of(variant: "Variant") -> str:
    return variant.id.partition("-")[0]


def title(variant: "Variant") -> str:
    """Short enough for the side of the board: "Cores II"."""
    return say("level_name." + variant.id)


def level(variant: "Variant") -> str:
    """What tells it from its game's other levels: "II"."""
    return title(variant).split(" ")[-1] if "-" in variant.id else ""


def full_title(variant: "Variant") -> str:
    return (say(f"game_name.{game_of(variant)}") + " " + level(variant)).strip()


def sizes(variant: "Variant") -> str:
    return say(
        "game_rule.sizes", variant.pegs, variant.colours, counted("game_rule.rows", variant.rows)
    )


def repeats(variant: "Variant") -> str:
    if variant.max_repeats == variant.pegs:
        return say("game_rule.any")
    return counted("game_rule.repeats", variant.max_repeats)
