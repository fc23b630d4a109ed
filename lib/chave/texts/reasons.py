"""Puts a step of deduction into words.

A peg of colour n is the letter chr(0x245F + n), ① to ⑩, and the marks are ● and ○.
"""

from chave.texts import say
from chave.texts.names import pegs as draw
from chave.texts.phrases import colour_list, copy_list, in_places, listed, number_list, stated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rules import History
    from rules.deduction import Notes, Step
    from rules.deduction.notes import Facts

# Words of more bytes than this may not fit the card, so they leave their facts to the notes. Bytes
# are a fair measure, since a peg takes three of them and is over two letters wide. Comparing
# blacks takes more short words, and so more bytes to the line.
_LONGEST, _LONGEST_LEAD = 156, 170
# These have a briefer text, for when the whole one is too long or has too many facts to follow.
_BRIEF = ("suppose", "certain", "compare_marks", "needed", "ahead", "one_wrong", "one_white")


def explain(step: "Step | None", history: "History", notes: "Notes", card: bool = True) -> str:
    """Says what `reason` found from these notes. For no step, it says why there is none.

    Unless the words are for the `card`, they leave nothing out.
    """
    if not step:
        code = notes.code()
        return say("reason_end." + ("solved" if all(code) else "done"), draw(code))
    rule, rows, facts = step.rule, step.rows, step.facts
    section = "reason_row." if len(rows) == 1 else "reason_rule."
    marks = other = ""
    if rows and not step.chain:
        black, white = history[rows[0]][1]
        marks = "●" * black + ("○" * white if "marks" in rule or rule == "whole" else "")
    if step.chain:
        section, detail, marks = "reason_rule.", _supposition(facts), _chain(step.chain, notes)
    elif rule == "compare_marks":
        detail, marks, other = _swap(step, history, notes)
    elif rule == "compare_blacks":
        section = "reason_lead."
        rule, detail, marks, other = _lead(step, history, notes)
    elif rule == "room":
        section = "reason_count."
        rule, detail, other = _room(step, history, notes)
    elif rule in ("no_white", "stay", "one_white", "one_wrong", "either", "both", "whole"):
        section = "reason_move."
        detail, other = _moves(step, history, notes)
    else:
        detail = _detail(step, history, notes)
    fields = number_list(rows, "and"), detail, marks, other
    if not (card and rule in ("certain", "one_wrong") and len(facts) > 4):
        words = say(section + rule, stated(facts), *fields)
        longest = _LONGEST_LEAD if section == "reason_lead." else _LONGEST
        if not (card and rule in _BRIEF and len(words.encode()) > longest):
            return words
    return say("reason_brief." + rule, stated(facts[: 2 if rule == "certain" else 4]), *fields)


def _detail(step: "Step", history: "History", notes: "Notes") -> str:
    """Says what a step of the first tier, or a sum of rows, rests on."""
    rule = step.rule
    if rule.startswith("blacks"):
        return in_places([slot for _, slot in step.pegs])
    if rule.startswith("too"):
        return copy_list(step.facts, rule == "too_many", "or")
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
    return listed(items, "and")


def _swap(step: "Step", history: "History", notes: "Notes") -> tuple[str, str, str]:
    """Says how the second row differs, how the marks change, and what is known of those pegs."""
    sides: list[str] = []
    counts = []
    known: Facts = ()
    for index in step.rows:
        guess, marks = history[index]
        pegs = sorted([guess[slot] for row, slot in step.pegs if row == index])
        sides += [str(index + 1), draw(pegs) or say("reason_part." + ("hole" if sides else "gap"))]
        counts.append(sum(marks))
        # A fact follows from what one row can't earn, and from what the other must.
        leads = [(kind == "least") == (colour in pegs) for kind, colour, _ in step.facts]
        for colour in pegs:
            least, most = notes.least[colour], notes.most[colour]
            if least and not all(leads):
                known += (("least", colour, least),)
            if any(leads) and most < guess.count(colour):
                known += (("most", colour, most),)
    change = say("reason_part." + ("stay" if counts[0] == counts[1] else "change"), *counts)
    given = say("reason_part.given", stated(known)) + " " if known else ""
    return say("reason_part.swap", *sides), change, given


def _lead(step: "Step", history: "History", notes: "Notes") -> tuple[str, str, str, str]:
    """Gives the argument's name, how one row's blacks stand to the other's, where it can earn
    them, and the other row. Only the places where the two differ count.
    """
    sides = []
    for index in step.rows:
        guess, (black, _) = history[index]
        slots = [at for row, at in step.pegs if row == index and at in notes.places(guess[at])]
        unknown = [slot for slot in slots if not notes.placed >> slot & 1]
        placed = len(slots) - len(unknown)
        sides.append((len(unknown) - 2 * (black - placed), black - placed, placed, index, unknown))
    # The argument is about the row with the fewer places to spare.
    (spare, black, placed, first, slots), (others, fewer, aside, second, _) = sorted(sides)
    lead = black - fewer
    words = say("reason_lead." + ("more" if lead else "level"), first + 1, second + 1, lead)
    if placed != aside:
        words += say("reason_lead.aside")
    if not slots:
        return "none", words, "", str(second + 1)
    name = "needed" if len(slots) == lead else "ahead" if lead else "tie"
    return "open" if spare == others else name, words, in_places(slots), str(second + 1)


def _room(step: "Step", history: "History", notes: "Notes") -> tuple[str, str, str]:
    """Gives the argument's name, the pegs that the rows' colours may give, and what is left."""
    marks = sum(history[step.rows[0]][1])
    if len(step.rows) == 1 and max(notes.most) == 1 < marks:
        guess, rest = history[step.rows[0]][0], notes.pegs - marks
        others = [colour for colour, most in enumerate(notes.most) if most and colour not in guess]
        numbers = say("reason_count.numbers").split()
        key = "reason_count.others" if rest > 1 else "reason_count.other"
        return "only", numbers[marks - 2], say(key, colour_list(others, "and"), numbers[rest - 2])
    free = notes.pegs - sum(notes.least)
    return (
        "rows" if len(step.rows) > 1 else "row",
        "+".join([str(limit) for limit in step.about]),
        say("reason_count." + ("code" if free == notes.pegs else "unknown"), free),
    )


def _moves(step: "Step", history: "History", notes: "Notes") -> tuple[str, str]:
    """Says which colours a shortcut from one row speaks of, and what else it rests on."""
    rule, about = step.rule, step.about
    colours = [fact[1] for fact in step.facts]
    if rule == "either":
        peg = draw(about[:1])
        return peg * notes.least[about[0]], say("reason_part.at", peg, in_places(list(about[1:])))
    if rule == "both":
        return colour_list(about, "and"), ""
    if rule == "one_wrong":
        return colour_list(colours, "or"), in_places([slot for _, slot in step.pegs])
    besides = say("reason_move.besides", draw(about)) if about else ""
    if rule == "no_white":
        held: Facts = tuple([("least", colour, notes.least[colour]) for colour in colours])
        return stated(held), besides
    if rule == "one_white":
        taken = draw([history[step.rows[0]][0][step.facts[0][2]]])
        return say("reason_move.taking", colour_list(colours, "or"), taken), besides
    return colour_list(colours, "or"), besides


def _supposition(facts: "Facts") -> str:
    kind, colour, value = facts[0]
    if kind == "least" and value > 1:
        return stated((("most", colour, value - 1),))
    copies = value + 1 if kind == "most" else 1
    pegs = listed([draw([fact[1]] * copies) for fact in facts], "or")
    return say("reason_if." + kind, pegs, number_list([fact[2] for fact in facts], "or"))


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
    return say(key, words, stated(first.facts), number_list(first.rows, "and"))
