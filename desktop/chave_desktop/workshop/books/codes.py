"""Marks many codes against many at once, and estimates how good a split of secrets is."""

from dataclasses import dataclass, field
from functools import cache

import numpy as np
from numpy.typing import NDArray

from rules.variants import Variant

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.int64]

# An answer's number is total * (total + 1) / 2 + black, where total is black + white.
ANSWERS = 28
# One guess, in the units of an estimate. Whole numbers rank the same on every machine.
ROW = 1000
# Arrays are worked on in blocks of about this many cells, which stay in the processor's cache.
_BLOCK = 1 << 17


@dataclass
class Node:
    """A guess, and the nodes that follow it, by answer."""

    guess: tuple[int, ...]
    children: dict[int, "Node"] = field(default_factory=dict)


def every_guess(variant: Variant) -> Bytes:
    """All the full rows, one code to a line, in counting order."""
    grid = np.indices((variant.colours,) * variant.pegs, dtype=np.uint8)
    return grid.reshape(variant.pegs, -1).T + np.uint8(1)


def allowed(variant: Variant, codes: Bytes) -> Numbers:
    """The lines of `codes` that may be secrets."""
    return np.flatnonzero(_copies(variant, codes).max(axis=0) <= variant.max_repeats)


def winning(variant: Variant) -> int:
    return variant.pegs * (variant.pegs + 3) // 2


def answers(variant: Variant, secrets: Bytes, guesses: Bytes) -> Bytes:
    """The number of each answer: a line for each secret, and a column for each guess."""
    held, tried = _copies(variant, secrets), _copies(variant, guesses)
    if variant.whites == "anywhere":
        held[held > 0] = variant.pegs  # One copy answers for any number.
    sides = [(secrets.T.copy(), held), (guesses.T.copy(), tried)]
    # numpy is quick only along a long last axis.
    if len(secrets) > len(guesses):
        return _answers(*sides[1], *sides[0]).T
    return _answers(*sides[0], *sides[1])


def _answers(pegs: Bytes, copies: Bytes, other_pegs: Bytes, other_copies: Bytes) -> Bytes:
    table = np.zeros((pegs.shape[1], other_pegs.shape[1]), np.uint8)
    step = _BLOCK // table.shape[1] + 1
    for start in range(0, len(table), step):
        lines = slice(start, start + step)
        total = np.zeros_like(table[lines])
        for ours, theirs in zip(copies, other_copies, strict=True):
            total += np.minimum(ours[lines, None], theirs)
        for ours, theirs in zip(pegs, other_pegs, strict=True):
            table[lines] += (ours[lines, None] == theirs).view(np.uint8)
        table[lines] += total * (total + 1) // 2
    return table


def _copies(variant: Variant, codes: Bytes) -> Bytes:
    colours = np.arange(1, variant.colours + 1, dtype=np.uint8)
    copies = np.zeros((variant.colours, len(codes)), np.uint8)
    for pegs in codes.T:
        copies += pegs == colours[:, None]
    return copies


def part_sizes(table: Bytes) -> Numbers:
    """For each guess, a column of `table`: how many secrets give each answer."""
    sizes = np.empty((table.shape[1], ANSWERS), np.int64)
    step = min(_BLOCK // len(table) + 1, 2048)
    for start in range(0, len(sizes), step):
        block = table[:, start : start + step]
        cells = block + np.arange(block.shape[1]) * ANSWERS
        found = np.bincount(cells.ravel("K"), minlength=block.shape[1] * ANSWERS)
        sizes[start : start + step] = found.reshape(-1, ANSWERS)
    return sizes


def estimate(variant: Variant, sizes: Numbers) -> Numbers:
    """For each guess, about the guesses that all its secrets still need afterwards."""
    costs: Numbers = _costs()[sizes].sum(axis=1) - ROW * sizes[:, winning(variant)]
    return costs


@cache
def _costs() -> Numbers:
    # Fitted to finished strategies. At best one secret takes one guess, and all the others two.
    size = np.arange(1 << 20)
    fitted = size * (1.05 + 0.43 * np.log(size.clip(1)))
    least = 2 * size - 1 + 0.02 * (size.clip(2, 9) - 1) * (size.clip(2, 9) - 2)
    costs: Numbers = np.rint(ROW * np.maximum(fitted, least)).astype(np.int64)
    costs[1] = ROW
    return costs
