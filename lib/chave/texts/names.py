"""Puts a variant and its marks into words."""

from chave.texts import counted, say
from rules.variants import Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, Marks


def game_of(variant: Variant) -> str:
    return variant.id.partition("-")[0]


def title(variant: Variant) -> str:
    """Short enough for the top of the board: "Cores II"."""
    return say("level_name." + variant.id)


def full_title(variant: Variant) -> str:
    """The game's name, and the title's last word if it tells the level from others: "II"."""
    game = say(f"game_name.{game_of(variant)}")
    return game + " " + title(variant).split(" ")[-1] if "-" in variant.id else game


def sizes(variant: Variant) -> str:
    rows = counted("game_rule.rows", variant.rows)
    return say("game_rule.sizes", variant.pegs, variant.colours, rows)


def repeats(variant: Variant) -> str:
    """A sentence on how often the secret may hold one colour."""
    if variant.max_repeats == variant.pegs:
        return say("game_rule.any")
    return counted("game_rule.repeats", variant.max_repeats)


def meanings(variant: Variant) -> str:
    """What the two marks stand for."""
    return say("game_rule.black") + "\n" + say(f"game_rule.{variant.whites}")


def marks(variant: Variant, marks: "Marks") -> str:
    if not any(marks):
        return say("guessing.no_marks")
    return say(f"guessing.{variant.whites}", *marks)


def drawn(marks: "Marks") -> str:
    """The font draws these letters as the marks themselves, in the player's colours."""
    return "●" * marks[0] + "○" * marks[1] or say("game_rule.nothing")


def pegs(code: "Code") -> str:
    """The font draws ① to ⑩ as pegs."""
    return "".join([chr(0x245F + peg) for peg in code if peg])
