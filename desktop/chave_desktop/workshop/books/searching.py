"""A whole strategy, by branch and bound over the few most promising guesses of each position."""

from collections.abc import Iterator

import numpy as np

from chave_desktop.workshop.books import codes
from chave_desktop.workshop.books.codes import Bytes, Node, Numbers
from rules.variants import Variant

# The total of a position that can't be finished within its rows.
IMPOSSIBLE = 1 << 40
# Up to this many secrets, the number of parts is enough to draw up a shortlist of guesses.
_FEW = 40
_SHORTLIST = 1500
# Further guesses to try where none of the best finishes within the rows.
_SECOND_CHANCES = 4
_BITS = np.array([number.bit_count() for number in range(1 << 14)], np.uint8)

Strategy = tuple[int, Node | None]


class Search:
    """Plans for the secrets left by the opening. `secrets` are their lines in `guesses`."""

    def __init__(self, variant: Variant, guesses: Bytes, secrets: Numbers, width: int) -> None:
        self.variant = variant
        self.guesses = guesses
        self.secrets = secrets
        self.width = width
        self.table = np.ascontiguousarray(codes.answers(variant, guesses[secrets], guesses))
        self.known: dict[tuple[bytes, int], Strategy] = {}

    def best(self, left: Numbers, rows: int) -> Strategy:
        """The fewest guesses found, over all the lines `left` of the table, and their tree.

        One or two secrets get no node: guessing either is the best that can be done.
        """
        if len(left) < 3:
            return (2 * len(left) - 1 if len(left) <= rows else IMPOSSIBLE), None
        if rows < 2:
            return IMPOSSIBLE, None
        key = left.tobytes(), rows
        if key not in self.known:
            self.known[key] = self._plain(left, rows) or self._branch(left, rows)
        return self.known[key]

    def _plain(self, left: Numbers, rows: int) -> Strategy | None:
        """A secret that tells the others apart, or all but a pair: no guess can do better."""
        if len(left) > codes.winning(self.variant):
            return None
        parts = _parts(self.table[left[:, None], self.secrets[left]])
        pairs = len(left) - int(parts.max())
        if pairs > (rows > 2):
            return None
        return 2 * len(left) - 1 + pairs, self._node(int(self.secrets[left[parts.argmax()]]))

    def _branch(self, left: Numbers, rows: int) -> Strategy:
        best: Strategy = IMPOSSIBLE, None
        for tried, (guess, sizes) in enumerate(self._promising(left)):
            if tried >= self.width + (0 if best[1] else _SECOND_CHANCES):
                break
            sizes[codes.winning(self.variant)] = 0
            # Start from the least that each part could cost, and correct that part by part.
            total = len(left) + int(2 * sizes.sum()) - int(np.count_nonzero(sizes))
            node = self._node(guess)
            column = self.table[left, guess]
            for answer in np.argsort(-sizes, kind="stable").tolist():
                if total >= best[0] or not sizes[answer]:
                    break
                cost, child = self.best(left[column == answer], rows - 1)
                total += cost - (2 * int(sizes[answer]) - 1)
                if child:
                    node.children[answer] = child
            if total < best[0]:
                best = total, node
        return best

    def _promising(self, left: Numbers) -> Iterator[tuple[int, Numbers]]:
        """The guesses with the lowest estimates, each with the sizes of its parts."""
        table = self.table if len(left) == len(self.table) else self.table[left]
        shortlist = np.arange(len(self.guesses))
        if len(left) <= _FEW:
            parts = _parts(table)
            parts[self.secrets[left]] += 1
            shortlist = np.flatnonzero(parts + 4 > parts.max())
            shortlist = shortlist[np.argsort(~parts[shortlist], kind="stable")[:_SHORTLIST]]
            table = table[:, shortlist]
        sizes = codes.part_sizes(table)
        seen: set[bytes] = set()
        for index in np.argsort(codes.estimate(self.variant, sizes), kind="stable"):
            # Guesses with the very same parts are nearly always mirror images of each other.
            if sizes[index].tobytes() not in seen:
                seen.add(sizes[index].tobytes())
                yield int(shortlist[index]), sizes[index]

    def _node(self, guess: int) -> Node:
        return Node(tuple(self.guesses[guess].tolist()))


def _parts(table: Bytes) -> Bytes:
    """How many different answers each column holds."""
    given = np.bitwise_or.reduce(np.uint32(1) << table.astype(np.uint32), axis=0)
    parts: Bytes = _BITS.take(given & 0x3FFF) + _BITS.take(given >> 14)
    return parts
