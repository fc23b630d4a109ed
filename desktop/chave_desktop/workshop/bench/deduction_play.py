"""Has three model players play, and measures how much of what is certain the steps explain."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from chave_desktop.workshop.bench.solver_costs import Position, positions
from rules import deduction, solver
from rules.deduction import Notes, Step
from rules.deduction.reasoning import reason
from rules.variants import Variant


@dataclass(frozen=True)
class Call:
    """One call of `reason`: what it was given, what it found, and the slices that it took."""

    history: Position
    notes: Notes
    step: Step | None
    slices: int


@dataclass
class Coverage:
    # The positions with a certain fact that isn't yet noted, and those of them that get a reason.
    news: int = 0
    explained: int = 0
    # The certain facts of every position, and those of them that reasons put in the notes.
    certain: int = 0
    reached: int = 0
    calls: list[Call] = field(default_factory=list)


def coverage(variant: Variant, games: int) -> Coverage:
    """Notes carry over from row to row, and never take a fact that comes without a reason."""
    found = Coverage()
    for game in play(variant, games):
        notes = deduction.blank(variant)
        for rows in range(1, len(game) + 1):
            history = game[:rows]
            calls = list(reasons(variant, history, notes))
            notes = calls[-1].notes
            found.calls += calls
            found.news += bool(calls[0].step)
            found.explained += len(calls) > 1
            certain = solver.finish(deduction.facts(variant, history))
            assert certain
            noted = list(_noted(variant, certain, notes))
            found.certain += len(noted)
            found.reached += sum(noted)
    return found


def cards(variant: Variant, games: int) -> tuple[Counter[str], Counter[str]]:
    """Counts the steps by rule, after the first row and over the game, when each guess fits.

    Why? is asked to its end after every row, and the notes take all that it says.
    """
    first: Counter[str] = Counter()
    every: Counter[str] = Counter()
    for game in play(variant, games, ("normal",)):
        notes = deduction.blank(variant)
        for rows in range(1, len(game) + 1):
            while step := solver.finish(deduction.reason(variant, game[:rows], notes)):
                first[step.rule] += rows == 1
                every[step.rule] += 1
                notes = deduction.learn(notes, step.facts)
    return first, every


def arbitrary_calls(variant: Variant, number: int) -> list[Call]:
    """Reasons from blank notes about seeded rows, many of them unhelpful on purpose."""
    histories = positions(variant, number, variant.rows)
    return [call for rows in histories for call in reasons(variant, rows, deduction.blank(variant))]


def reasons(
    variant: Variant, history: Position, notes: Notes, short: bool = True
) -> Iterator[Call]:
    """Yields each call, up to and with the first that gives no reason."""
    while True:
        job = reason(variant, history, notes, short)
        slices = 1
        try:
            while True:
                next(job)
                slices += 1
        except StopIteration as stop:
            step = stop.value
        yield Call(history, notes, step, slices)
        if not step or step.rule == "certain":
            return
        notes = deduction.learn(notes, step.facts)


def _noted(variant: Variant, certain: Notes, notes: Notes) -> Iterator[bool]:
    """Says of each certain fact whether the notes have it.

    A fact is a colour absent, present (each copy) or exactly counted, a peg placed, or a cell ruled
    out that none of those covers.
    """
    code = certain.code()
    yield from (peg == noted for peg, noted in zip(code, notes.code(), strict=True) if peg)
    for colour in range(1, variant.colours + 1):
        least, most = certain.copies(colour)
        yield from (notes.copies(colour)[0] > copy for copy in range(least))
        if least == most < variant.max_repeats:
            yield notes.copies(colour)[1] == most
        if code.count(colour) < most:
            for slot in range(variant.pegs):
                if not code[slot] and slot not in certain.places(colour):
                    yield slot not in notes.places(colour)


def play(
    variant: Variant, games: int, players: tuple[str | None, ...] = ("normal", "easy", None)
) -> Iterator[Position]:
    """Yields the rows of seeded games, without the one that wins.

    The players take turns: one whose guess always fits, one who heeds three rows, and one who
    tries blocks of colours and then alters its best row.
    """
    dice = random.Random(variant.id)
    for number in range(games):
        secret = variant.draw_secret(dice.randrange)
        strength = players[number % len(players)]
        breaker = strength and solver.Breaker(variant, strength, dice.randrange)
        history: Position = []
        while len(history) < variant.rows:
            guess = (
                solver.finish(breaker.think(history))
                if breaker
                else _tinker(variant, history, dice)
            )
            if not guess or guess == secret:
                break
            history.append((guess, variant.score(secret, guess)))
        yield history


def _tinker(variant: Variant, history: Position, dice: random.Random) -> tuple[int, ...]:
    if 2 * len(history) < variant.colours:
        first = 2 * len(history) + 1
        blocks = (first + 2 * slot // variant.pegs for slot in range(variant.pegs))
        return tuple(min(colour, variant.colours) for colour in blocks)
    best = max(history, key=lambda row: (sum(row[1]), row[1][0]))[0]
    pegs = list(best)
    while tuple(pegs) in [guess for guess, _ in history]:
        one, other = dice.sample(range(variant.pegs), 2)
        if dice.randrange(2):
            pegs[one], pegs[other] = pegs[other], pegs[one]
        else:
            pegs[one] = dice.randint(1, variant.colours)
    return tuple(pegs)
