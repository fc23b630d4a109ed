"""The parts that reasons are made of: lists of pegs, places and facts."""

from chave.texts import say
from chave.texts.names import pegs as draw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules.deduction.notes import Facts


def listed(items: list[str], joiner: str) -> str:
    """Gives "a, b and c", without blanks or repeats."""
    items = [item for index, item in enumerate(items) if item and item not in items[:index]]
    if len(items) < 2:
        return "".join(items)
    return say("reason_part." + joiner, ", ".join(items[:-1]), items[-1])


def colour_list(colours: "Sequence[int]", joiner: str) -> str:
    return listed([draw([colour]) for colour in sorted(colours)], joiner)


def number_list(indices: "Sequence[int]", joiner: str) -> str:
    return listed([str(index + 1) for index in sorted(indices)], joiner)


def in_places(slots: list[int]) -> str:
    return say("reason_part.place" + "s" * (min(slots) < max(slots)), number_list(slots, "and"))


def copy_list(facts: "Facts", more: int, joiner: str) -> str:
    return listed([draw([colour] * (copies + more)) for _, colour, copies in sorted(facts)], joiner)


def stated(facts: "Facts") -> str:
    items = []
    if held := copy_list(tuple([fact for fact in facts if fact[0] == "least"]), 0, "and"):
        items.append(say("reason_part.has", held))
    for copies in range(6):
        colours = [colour for kind, colour, most in facts if (kind, most) == ("most", copies)]
        if colours:
            items.append(say(f"reason_part.most_{copies}", colour_list(colours, "nor")))
    code = say("reason_part.code", listed(items, "and")) if items else ""
    return listed([code, _cells(facts, "at"), _cells(facts, "not_at")], "and")


def _cells(facts: "Facts", kind: str) -> str:
    cells = sorted([(slot, colour) for each, colour, slot in facts if each == kind])
    pegs = [draw([colour]) for _, colour in cells]
    slots = [slot for slot, _ in cells]
    if not pegs:
        return ""
    if min(pegs) == max(pegs):
        where = in_places(slots) if kind == "at" else number_list(slots, "nor")
        return say("reason_part." + kind, pegs[0], where)
    if min(slots) == max(slots):
        return say("reason_part.not_there", listed(pegs, "nor"), slots[0] + 1)
    items = [say("reason_part.also_at", peg, slot + 1) for peg, slot in zip(pegs, slots)]
    where = in_places(slots[:1]) if kind == "at" else str(slots[0] + 1)
    items[0] = say("reason_part." + kind, pegs[0], where)
    return listed(items, "and" if kind == "at" else "neither")
