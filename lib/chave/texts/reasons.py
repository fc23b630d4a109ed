"""Puts a step of deduction into words.

A peg of colour n is the letter chr(0x245F + n), ① to ⑩, and the marks are ● and ○.
"""

from chave.texts import say
from chave.texts.names import pegs as draw
from rules.deduction import Notes, Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules import History
    from rules.deduction.notes import Facts

# A supposition of more bytes than this may not fit the card, so it doesn't repeat its facts. Bytes
# are a fair measure, since a peg takes three of them and is over two letters wide.
_LONGEST = 156


def explain(step: Step | None, history: "History", notes: Notes) -> str:
    """Says what `reason` found from these notes. For no step, it says why there is none."""
    if not step:
        code = notes.code()
        return say("reason_end." + ("solved" if all(code) else "done"), draw(code))
    rule, rows = step.rule, step.rows
    marks = ""
    if step.chain:
        detail, marks = _supposition(step.facts), _chain(step.chain, notes)
    elif rule.startswith("compare"):
        detail, marks = _change(step, history)
    else:
        detail = _detail(step, history, notes)
        if rows:
            black, white = history[rows[0]][1]
            marks = "●" * black + ("○" * white if "marks" in rule else "")
    fields = _facts(step.facts), _numbers(rows, "and"), detail, marks
    section = "reason_row." if len(rows) == 1 and not step.chain else "reason_rule."
    words = say(section + rule, *fields)
    if step.chain and len(words.encode()) > _LONGEST:
        return say("reason_rule.shorter", *fields)
    return words


def _detail(step: Step, history: "History", notes: Notes) -> str:
    """Says what a step of the first tier, or a sum of rows, rests on."""
    rule = step.rule
    if rule.startswith("blacks"):
        return _places([slot for _, slot in step.pegs])
    if rule.startswith("too"):
        return _copies(step.facts, rule == "too_many", "or")
    if rule == "fill":
        return str(notes.pegs)
    if rule == "add":
        free = notes.pegs - sum(notes.least)
        key = "whole" if free == notes.pegs else "room" if free > 1 else "room_1"
        return say("reason_part." + key, free)
    named = [history[row][0][slot] for row, slot in step.pegs] or [fact[1] for fact in step.facts]
    items = []
    for colour, least in enumerate(notes.least):
        if colour in named or rule == "full":
            items.append(
                draw([colour] * (named.count(colour) if rule == "marks_needed" else least))
            )
    return _list(items, "and")


def _list(items: list[str], joiner: str) -> str:
    """Gives "a, b and c", without blanks or repeats."""
    items = [item for index, item in enumerate(items) if item and item not in items[:index]]
    if len(items) < 2:
        return "".join(items)
    return say("reason_part." + joiner, ", ".join(items[:-1]), items[-1])


def _numbers(indices: "Sequence[int]", joiner: str) -> str:
    return _list([str(index + 1) for index in sorted(indices)], joiner)


def _places(slots: list[int]) -> str:
    return say("reason_part.place" + "s" * (min(slots) < max(slots)), _numbers(slots, "and"))


def _copies(facts: "Facts", more: int, joiner: str) -> str:
    return _list([draw([colour] * (copies + more)) for _, colour, copies in sorted(facts)], joiner)


def _facts(facts: "Facts") -> str:
    if facts[0][0] in ("at", "not_at"):
        return _list([_cells(facts, "at"), _cells(facts, "not_at")], "and")
    items = []
    if held := _copies(tuple([fact for fact in facts if fact[0] == "least"]), 0, "and"):
        items.append(say("reason_part.has", held))
    for copies in range(6):
        pegs = [
            draw([colour])
            for kind, colour, most in sorted(facts)
            if (kind, most) == ("most", copies)
        ]
        if pegs:
            items.append(say(f"reason_part.most_{copies}", _list(pegs, "nor")))
    return say("reason_part.code", _list(items, "and"))


def _cells(facts: "Facts", kind: str) -> str:
    cells = sorted([(slot, colour) for each, colour, slot in facts if each == kind])
    pegs = [draw([colour]) for _, colour in cells]
    slots = [slot for slot, _ in cells]
    if not pegs:
        return ""
    if min(pegs) == max(pegs):
        where = _places(slots) if kind == "at" else _numbers(slots, "nor")
        return say("reason_part." + kind, pegs[0], where)
    if min(slots) == max(slots):
        return say("reason_part.not_there", _list(pegs, "nor"), slots[0] + 1)
    items = [say("reason_part.also_at", peg, slot + 1) for peg, slot in zip(pegs, slots)]
    where = _places(slots[:1]) if kind == "at" else str(slots[0] + 1)
    items[0] = say("reason_part." + kind, pegs[0], where)
    return _list(items, "and" if kind == "at" else "neither")


def _change(step: Step, history: "History") -> tuple[str, str]:
    """Says how the second row differs from the first, and how the marks change with it."""
    sides = []
    counts = []
    for index in step.rows:
        guess, (black, white) = history[index]
        pegs = draw(sorted([guess[slot] for row, slot in step.pegs if row == index]))
        sides += [str(index + 1), pegs or say("reason_part.hole")]
        counts.append(black + white * (step.rule == "compare_marks"))
    change = say("reason_part." + ("stay" if counts[0] == counts[1] else "change"), *counts)
    if step.rule == "compare_marks":
        return say("reason_part.swap", *sides), change
    return _places([slot for _, slot in step.pegs]), change


def _supposition(facts: "Facts") -> str:
    kind, colour, value = facts[0]
    if kind == "least" and value > 1:
        return _facts((("most", colour, value - 1),))
    copies = value + 1 if kind == "most" else 1
    pegs = _list([draw([fact[1]] * copies) for fact in facts], "or")
    return say("reason_if." + kind, pegs, _numbers([fact[2] for fact in facts], "or"))


def _chain(chain: "Sequence[Step]", notes: Notes) -> str:
    first, end = chain[0], chain[-1]
    number = end.rows[0] + 1 if end.rows else notes.pegs
    pegs = ""
    if end.facts:
        kind, colour, value = end.facts[0]
        pegs, number = draw([colour] * (value if end.rule == "no_room" else 1)), value + 1
    words = say("reason_if." + end.rule, number, pegs)
    if first is end:
        return say("reason_if.then", words)
    key = "reason_if.by_row" if first.rows else "reason_if.by_elimination"
    return say(key, words, _facts(first.facts), _numbers(first.rows, "and"))
