"""What the review says of one row of a finished game. Rows count from 0."""

from chave.texts import counted, names, say
from rules import solver
from rules.variants import Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, History, Job, Marks, Pegs

    Played = list[tuple[Pegs, Marks]]


def first_slip(variant: Variant, history: "History") -> int:
    """The first row that an earlier one had ruled out. With none, it is the first of all."""
    for row in range(1, len(history)):
        if _ruled_out_by(variant, history, row) is not None:
            return row
    return 0


def objection(variant: Variant, history: "History", row: int) -> tuple[tuple[int, ...], str]:
    """The earlier row that had ruled this one out, if any, and how the coach would put it."""
    earlier = _ruled_out_by(variant, history, row)
    if earlier is None:
        return (), ""
    guess, marks = history[earlier]
    would = names.drawn(variant.score(history[row][0], guess))
    return (earlier,), say("doubtful.contradicted", earlier + 1, would, names.drawn(marks))


def verdict(variant: Variant, history: "Played", row: int, left: int) -> "Job[str]":
    """Compares it with the hint by the most codes that each could leave, so luck plays no part.

    `left` is the number of codes that fitted before it.
    """
    (guess, marks), before = history[row], history[:row]
    if marks[0] == variant.pegs:
        return say("review_row.won")
    fits, last = variant.could_be(guess, before), row + 1 == variant.rows
    if fits and last:
        return say("review_row.last")
    pick = (yield from solver.hint(variant, before)) or guess
    if left == 1:
        return say("review_row.only", names.pegs(pick))
    if last:  # There is no later row to use what the marks would tell.
        return say("review_row.could_win", names.pegs(pick))
    own = yield from _most_left(variant, before, guess, left)
    best = own if pick == guess else (yield from _most_left(variant, before, pick, left))
    if best < own:
        return say("review_row.better", names.pegs(pick), _codes(best), own)
    if best == own and not fits and variant.could_be(pick, before):
        return say("review_row.could_win", names.pegs(pick))
    return say("review_row.fits" if fits else "review_row.test", _codes(own))


def _codes(count: int) -> str:
    return counted("review_row.count", count)


def _ruled_out_by(variant: Variant, history: "History", row: int) -> int | None:
    """As for the coach, a row with empty places is no try at the code."""
    guess = history[row][0]
    return variant.contradicted_row(guess, history[:row]) if all(guess) else None


def _most_left(variant: Variant, before: "Played", guess: "Code", left: int) -> "Job[int]":
    """Few blacks leave the most codes, so the rest are soon too few to matter."""
    most = 0
    for black in range(variant.pegs + 1):
        for white in range(variant.pegs + 1 - black):
            if left > most:
                count = yield from solver.count(variant, before + [(tuple(guess), (black, white))])
                most, left = max(most, count), left - count
    return most
