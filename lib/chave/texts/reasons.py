"""Puts a step of deduction into words.

A peg of colour n is the letter chr(0x245F + n), ① to ⑩, and the marks are ● and ○.
"""

from chave.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules import History
    from rules.deduction import Notes, Step
    from rules.deduction.notes import Facts


def explain(step: "Step | None", history: "History", notes: "Notes") -> str:
    """Says what `reason` found from these notes. For no step, it says why there is none."""
    if not step:
        code = notes.code()
        return say("reason_end." + ("solved" if all(code) else "done"), draw(code))
    rule, rows = step.rule, step.rows
    detail = marks = ""
    if rows:
        black, white = history[rows[0]][1]
        marks = "●" * black + "○" * white * ("marks" in rule)
    colours = [history[row][0][slot] for row, slot in step.pegs]
    if step.chain:
        detail, marks = _supposition(step.facts), _chain(step.chain, notes)
    elif rule.startswith("compare"):
        detail, marks = _change(step, history)
    elif rule.startswith("blacks"):
        detail = _places([slot for _, slot in step.pegs])
    elif rule == "marks_needed":
        detail = _list([draw([colour] * colours.count(colour)) for colour in colours], "and")
    elif rule.startswith("too"):
        detail = _copies(step.facts, rule == "too_many", "or")
    elif rule == "add":
        free = notes.pegs - sum(notes.least)
        detail = say("reason_part." + ("room" if any(notes.least) else "whole"), free)
        detail = say("reason_part.room_1") if free == 1 else detail
        rule += "_1" * (len(rows) == 1)
    elif rule == "fill":
        detail = str(notes.pegs)
    else:
        # These are the known copies of the colours that the step rests on.
        colours = colours or [step.facts[0][1]] if rule != "full" else range(notes.colours + 1)
        detail = _list([draw([colour] * notes.least[colour]) for colour in colours], "and")
    section = "reason_row." if len(rows) == 1 and not step.chain else "reason_rule."
    return say(section + rule, _facts(step.facts), _numbers(rows, "and"), detail, marks)


def draw(pegs: "Sequence[int]") -> str:
    return "".join([chr(0x245F + peg) for peg in pegs if peg])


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
    return _list([draw([colour] * (copies + more)) for _, colour, copies in facts], joiner)


def _facts(facts: "Facts") -> str:
    if facts[0][0] in ("at", "not_at"):
        return _list([_cells(facts, "at"), _cells(facts, "not_at")], "and")
    items = []
    if pegs := _copies(tuple([fact for fact in facts if fact[0] == "least"]), 0, "and"):
        items.append(say("reason_part.has", pegs))
    for copies in range(6):
        pegs = [draw([colour]) for kind, colour, most in facts if (kind, most) == ("most", copies)]
        if pegs:
            items.append(say(f"reason_part.most_{copies}", _list(pegs, "nor")))
    return say("reason_part.code", _list(items, "and"))


def _cells(facts: "Facts", kind: str) -> str:
    pegs = [draw([fact[1]]) for fact in facts if fact[0] == kind]
    slots = [fact[2] for fact in facts if fact[0] == kind]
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


def _change(step: "Step", history: "History") -> tuple[str, str]:
    """Says how the second row differs from the first, and how the marks change with it."""
    sides = []
    counts = []
    for index in step.rows:
        guess, (black, white) = history[index]
        pegs = draw([guess[slot] for row, slot in step.pegs if row == index])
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


def _chain(chain: "Sequence[Step]", notes: "Notes") -> str:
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
