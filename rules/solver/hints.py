"""The live hint: tries a sample of the secrets that fit, then improves the best, peg by peg."""

from rules.solver.counting import count
from rules.solver.sampling import Sample, unpack
from rules.solver.splitting import ROW, Splitter, estimates

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import History
    from rules.solver import Job, Pegs
    from rules.variants import Variant

SAMPLE = 64
# The search stops after this much work, not after a time, so every machine gives the same hint.
# Trying a guess costs a unit for each secret of the sample, and _TRY more.
_WORK = 15000
_TRY = 80


def hint(variant: "Variant", history: "History") -> "Job[Pegs | None]":
    rows = variant.rows - len(history) - 1
    if not history and rows and variant.colours**variant.pegs > SAMPLE:
        return _opening(variant)
    sample = Sample(SAMPLE)
    for progress in count(variant, history, sample):
        yield progress // 2
    codes = sample.codes
    if not codes:
        return None
    if len(codes) < 3 or rows < 1:
        return tuple(unpack(codes[0], variant.pegs))
    whole = sample.step == 1
    splitter = Splitter(variant, estimates(len(codes), whole, rows), whole)
    for number in codes:
        splitter.add(number)
        if not splitter.size & 3:
            yield 50
    return (yield from _search(splitter, codes))


def _opening(variant: "Variant") -> "Pegs":
    """Pairs, then single pegs, as in 11223. A sample is too small to rank such close rivals."""
    if variant.pegs == 6 and variant.whites == "anywhere" and variant.colours > 2:
        # Under this rule a colour earns all its pegs or none, so unequal groups name themselves.
        return 1, 1, 1, 2, 2, 3
    pairs = min(variant.max_repeats - 1, (variant.pegs - 1) // 2)
    return tuple(
        [max(slot // 2, slot - pairs) % variant.colours + 1 for slot in range(variant.pegs)]
    )


def _search(splitter: Splitter, codes: list[int]) -> "Job[Pegs]":
    # What a guess costs if it tells all the secrets apart. Only one that can also win does better.
    perfect = len(codes) * ROW
    tries = _WORK // (len(codes) + _TRY)
    scores = []
    for index, number in enumerate(codes):
        guess = unpack(number, splitter.pegs)
        cost = splitter.cost(splitter.marks(guess))
        if cost < perfect:
            return tuple(guess)
        scores.append(cost * SAMPLE + index)
        if not index & 3:
            yield 50 + 50 * index // tries
    scores.sort()
    least, index = divmod(scores[0], SAMPLE)
    best = tuple(unpack(codes[index], splitter.pegs))
    work = len(codes)
    for number in scores:
        cost, index = divmod(number, SAMPLE)
        guess = unpack(codes[index], splitter.pegs)
        slot = stale = 0
        while stale < splitter.pegs:
            stale += 1
            for improve in (_recolour, _swap):
                if least <= perfect or work >= tries:
                    return best
                yield 50 + 50 * work // tries
                found, step = improve(splitter, guess, slot, cost)
                work += step
                if found < cost:
                    cost, stale = found, 1
                if cost < least:
                    least, best = cost, tuple(guess)
            slot = (slot + 1) % splitter.pegs
    return best


def _recolour(splitter: Splitter, guess: list[int], slot: int, least: int) -> tuple[int, int]:
    """Gives this slot its best colour. Returns the guess's cost, and how many were tried."""
    best = guess[slot]
    guess[slot] = 0
    marks = splitter.marks(guess)
    work = 1
    absent = False
    for colour in range(1, len(splitter.black[0])):
        if not splitter.earns[0][colour]:
            if absent:
                continue  # All the colours that no secret holds are alike.
            absent = True
        earns = splitter.earns[guess.count(colour) * splitter.paired][colour]
        cost = splitter.cost(marks + splitter.black[slot][colour] + earns)
        work += 1
        if cost < least:
            least, best = cost, colour
    guess[slot] = best
    return least, work


def _swap(splitter: Splitter, guess: list[int], slot: int, least: int) -> tuple[int, int]:
    """The same, by swapping this slot's peg with those before it."""
    work = 0
    for index in range(slot):
        if guess[index] != guess[slot]:
            guess[index], guess[slot] = guess[slot], guess[index]
            cost = splitter.cost(splitter.marks(guess))
            work += 1
            if cost < least:
                least = cost
            else:
                guess[index], guess[slot] = guess[slot], guess[index]
    return least, work
