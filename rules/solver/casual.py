"""The weaker players. Normal plays any code that fits; easy, one that fits the rows it recalls."""

from rules.solver.counting import count
from rules.solver.sampling import Sample, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, History
    from rules.solver import Job
    from rules.variants import Variant

MEMORY = 3


def think(variant: "Variant", strength: str, luck: int, history: "History") -> "Job[Code | None]":
    # Even easy notices marks that contradict each other, and takes care over its last row.
    forgets = strength == "easy" and MEMORY < len(history) < variant.rows - 1
    guess = None
    for step in range(1 + forgets):
        sample = Sample(32)
        for progress in count(variant, history[-MEMORY:] if step else history, sample):
            yield (100 * step + progress) // (1 + forgets)
        codes = sample.codes
        if not codes:
            return None
        played = [pegs for pegs, _ in history]
        start = luck // (len(history) + 1)
        for index in range(start, start + len(codes)):
            code = unpack(codes[index % len(codes)], variant.pegs)
            if not guess or code not in played:
                guess = code
                break
    return guess
