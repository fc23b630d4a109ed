"""The first rows of a strategy for six pegs, where there are too many guesses to try them all."""

from itertools import combinations

import numpy as np

from chave_desktop.workshop.books import codes
from chave_desktop.workshop.books.codes import Bytes, Node
from rules.solver.hints import SAMPLE
from rules.variants import Variant

_TRIED = 200
_CLIMBS = 8


def plan(variant: Variant, secrets: Bytes, rows: int) -> Node | None:
    """A tree `rows` deep. It ends sooner where the live hint can see every secret for itself."""
    if not rows or len(secrets) <= SAMPLE:
        return None
    starts = secrets[np.unique(np.arange(_TRIED) * len(secrets) // _TRIED)]
    order = np.argsort(_estimates(variant, secrets, starts), kind="stable")
    _, guess = min(_climb(variant, secrets, start) for start in starts[order[:_CLIMBS]])
    node = Node(guess)
    column = codes.answers(variant, secrets, np.array([guess], np.uint8))[:, 0]
    for answer in np.unique(column).tolist():
        if child := plan(variant, secrets[column == answer], rows - 1):
            node.children[answer] = child
    return node


def _climb(variant: Variant, secrets: Bytes, guess: Bytes) -> tuple[int, tuple[int, ...]]:
    """Takes the best small change until none helps. Gives the estimate and the guess."""
    while True:
        near = _neighbours(variant, guess)
        costs = _estimates(variant, secrets, near)
        if not (best := costs.argmin()):
            return int(costs[0]), tuple(guess.tolist())
        guess = near[best]


def _neighbours(variant: Variant, guess: Bytes) -> Bytes:
    """The guess itself, then each change of one peg, and each swap of two."""
    pegs = guess.tolist()
    near = [pegs]
    for slot in range(variant.pegs):
        near += [[*pegs[:slot], peg + 1, *pegs[slot + 1 :]] for peg in range(variant.colours)]
    for first, second in combinations(range(variant.pegs), 2):
        near.append(pegs[:])
        near[-1][first], near[-1][second] = pegs[second], pegs[first]
    return np.array(near, np.uint8)


def _estimates(variant: Variant, secrets: Bytes, guesses: Bytes) -> codes.Numbers:
    return codes.estimate(variant, codes.part_sizes(codes.answers(variant, secrets, guesses)))
