"""The weaker players. Normal plays any code that fits; easy, one that fits the rows it recalls."""

from rules.solver.counting import count
from rules.solver.sampling import Sample, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, History, Job
    from rules.variants import Variant

_RECALLED = 3


def pick(variant: "Variant", strength: str, luck: int, history: "History") -> "Job[Code | None]":
    # Even easy notices marks that contradict each other, and takes care over its last row.
    forgets = strength == "easy" and _RECALLED < len(history) < variant.rows - 1
    guess = None
    for stage in range(1 + forgets):
        sample = Sample(32)
        for progress in count(variant, history[-_RECALLED:] if stage else history, sample):
            yield (100 * stage + progress) // (1 + forgets)
        secrets = sample.secrets
        if not secrets:
            return None
        played = [pegs for pegs, _ in history]
        start = luck // (len(history) + 1)
        for index in range(start, start + len(secrets)):
            code = unpack(secrets[index % len(secrets)], variant.pegs)
            if not guess or code not in played:
                guess = code
                break
    return guess
