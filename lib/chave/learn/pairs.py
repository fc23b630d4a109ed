"""The core of the second worked game: each pair of a row's pegs is tried as its two blacks."""

from chave.learn.explanation import Reason
from chave.texts import say
from rules.deduction.notes import Notes, learn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code

ROW = 2  # From 0. The row after it tests one of the two pairs that are left.
_PAIRS = ((0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3))
_LAST_PAIR = (("at", 2, 0), ("at", 1, 3))


def tried(guess: "Code", notes: Notes) -> list[Reason]:
    """A pair that leaves a colour with no place is asked about. The others are only told."""
    reasons = [Reason(say("lesson_pairs.start"), (ROW,), (), (), notes, ROW + 1)]
    for first, second in _PAIRS:
        facts = []
        for colour in guess:
            room = [slot for slot in notes.places(colour) if guess[slot] != colour]
            in_pair = colour in (guess[first], guess[second])
            if not in_pair and all([slot in (first, second) for slot in room]):
                facts.append(("no_place", colour, 0))
        words, pegs = say(f"lesson_pairs.{first + 1}{second + 1}"), ((ROW, first), (ROW, second))
        reasons.append(Reason(words, (ROW,), pegs, facts, notes, ROW + 1))
    return reasons + [Reason(say("lesson_pairs.left"), (ROW,), (), (), notes, ROW + 1)]


def tested(notes: Notes) -> Reason:
    words, pegs = say("lesson_pairs.tested"), ((ROW, 0), (ROW, 3))
    return Reason(words, (ROW, ROW + 1), pegs, (), learn(notes, _LAST_PAIR), ROW + 2)
