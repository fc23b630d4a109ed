"""The live hint: tries a sample of the secrets that fit, then improves the best, peg by peg."""

from rules.solver.counting import count
from rules.solver.sampling import Sample, unpack
from rules.solver.splitting import ROW, Splitter, estimates

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import History, Job, Pegs
    from rules.variants import Variant

SAMPLE = 64
# The search stops after this much work, not after a time, so every machine gives the same hint.
# Trying a guess costs a unit for each secret of the sample, and _TRY more.
_WORK = 15000
_TRY = 80


def hint(variant: "Variant", history: "History") -> "Job[Pegs | None]":
    rows_after = variant.rows - len(history) - 1
    if not history and rows_after and variant.colours**variant.pegs > SAMPLE:
        return _opening(variant)
    sample = Sample(SAMPLE)
    for progress in count(variant, history, sample):
        yield progress // 2
    secrets = sample.secrets
    if not secrets:
        return None
    if len(secrets) < 3 or rows_after < 1:
        return tuple(unpack(secrets[0], variant.pegs))
    complete = sample.stride == 1
    splitter = Splitter(variant, estimates(len(secrets), complete, rows_after), complete)
    for packed in secrets:
        splitter.add(packed)
        if not splitter.size & 3:
            yield 50
    return (yield from _search(splitter, secrets))


def _opening(variant: "Variant") -> "Pegs":
    """Gives pairs, then single pegs, as in 11223. A sample can't rank such close rivals."""
    if variant.pegs == 6 and variant.whites == "anywhere" and variant.colours > 2:
        # Under this rule a colour earns all its pegs or none, so unequal groups name themselves.
        return 1, 1, 1, 2, 2, 3
    pairs = min(variant.max_repeats - 1, (variant.pegs - 1) // 2)
    return tuple(
        [max(slot // 2, slot - pairs) % variant.colours + 1 for slot in range(variant.pegs)]
    )


def _search(splitter: Splitter, secrets: list[int]) -> "Job[Pegs]":
    # This is the cost of telling all the secrets apart. Only a guess that can also win costs less.
    perfect = len(secrets) * ROW
    most_tries = _WORK // (len(secrets) + _TRY)
    ranking = []
    for index, packed in enumerate(secrets):
        guess = unpack(packed, splitter.pegs)
        cost = splitter.cost(splitter.marks(guess))
        if cost < perfect:
            return tuple(guess)
        ranking.append(cost * SAMPLE + index)
        if not index & 3:
            yield 50 + 50 * index // most_tries
    ranking.sort()
    least, index = divmod(ranking[0], SAMPLE)
    best = tuple(unpack(secrets[index], splitter.pegs))
    tries = len(secrets)
    for entry in ranking:
        cost, index = divmod(entry, SAMPLE)
        guess = unpack(secrets[index], splitter.pegs)
        slot = stale = 0
        while stale < splitter.pegs:
            stale += 1
            for improve in (_recolour, _swap):
                if least <= perfect or tries >= most_tries:
                    return best
                yield 50 + 50 * tries // most_tries
                new_cost, new_tries = improve(splitter, guess, slot, cost)
                tries += new_tries
                if new_cost < cost:
                    cost, stale = new_cost, 1
                if cost < least:
                    least, best = cost, tuple(guess)
            slot = (slot + 1) % splitter.pegs
    return best


def _recolour(splitter: Splitter, guess: list[int], slot: int, least: int) -> tuple[int, int]:
    """Gives this slot its best colour. Returns the guess's cost, and how many were tried."""
    best = guess[slot]
    guess[slot] = 0
    marks = splitter.marks(guess)
    tries = 1
    tried_absent = False
    for colour in range(1, len(splitter.black[0])):
        if not splitter.earns[0][colour]:
            if tried_absent:
                continue  # All the colours that no secret holds are alike.
            tried_absent = True
        earns = splitter.earns[guess.count(colour) * splitter.paired][colour]
        cost = splitter.cost(marks + splitter.black[slot][colour] + earns)
        tries += 1
        if cost < least:
            least, best = cost, colour
    guess[slot] = best
    return least, tries


def _swap(splitter: Splitter, guess: list[int], slot: int, least: int) -> tuple[int, int]:
    """Swaps this slot's peg with each earlier one where that helps. Returns as _recolour does."""
    tries = 0
    for other in range(slot):
        if guess[other] != guess[slot]:
            guess[other], guess[slot] = guess[slot], guess[other]
            cost = splitter.cost(splitter.marks(guess))
            tries += 1
            if cost < least:
                least = cost
            else:
                guess[other], guess[slot] = guess[slot], guess[other]
    return least, tries
