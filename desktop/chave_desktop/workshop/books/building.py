"""What goes into each book, and how it is written. rules/solver/book.py gives the format."""

import struct
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from chave_desktop.workshop.books import climbing, codes
from chave_desktop.workshop.books.codes import Node
from chave_desktop.workshop.books.searching import IMPOSSIBLE, Search
from rules import solver
from rules.variants import VARIANTS, Variant


@dataclass(frozen=True)
class Recipe:
    """With a `width`, the book finishes every game within `rows`, and was found by trying that
    many guesses in each position. Without, it covers only the first `rows` guesses.
    """

    opening: tuple[int, ...]
    rows: int
    width: int = 0


RECIPES = {
    "classic": Recipe((1, 1, 2, 3), rows=6, width=30),
    "codebreaker-easy": Recipe((1, 1, 2, 3), rows=5, width=30),
    "cores-1": Recipe((1, 1, 2, 3), rows=6, width=30),
    "codebreaker-intermediate": Recipe((1, 2, 3, 4, 5), rows=7, width=4),
    "cores-2": Recipe((1, 1, 2, 2, 3), rows=7, width=4),
    "logik": Recipe((1, 1, 2, 3, 4), rows=7, width=4),
    "codebreaker-hard": Recipe((1, 1, 2, 3, 4), rows=8, width=2),
    "cores-3": Recipe((1, 1, 1, 2, 2, 3), rows=5),
    "codebreaker-extreme": Recipe((1, 1, 2, 2, 3, 4), rows=5),
}
# The search holds a table of guesses by secrets, which beyond this many guesses takes gigabytes.
_MOST_GUESSES = 9**5


def _usual_recipe(variant: Variant) -> Recipe:
    """Serves a level that has no tuned recipe, starting from the live hint's opening."""
    opening = solver.finish(solver.hint(variant, []))
    assert opening
    if variant.colours**variant.pegs > _MOST_GUESSES:
        return Recipe(opening, rows=5)
    # The level's own rows may be too few to find every secret, so the search gets plenty.
    return Recipe(opening, rows=20, width=2)


def build(level: str, advance: Callable[[float], None]) -> tuple[bytes, int | None]:
    """The book and, if it is whole, its guesses over all secrets. `advance` hears of progress."""
    variant = VARIANTS[level]
    recipe = RECIPES.get(level) or _usual_recipe(variant)
    guesses = codes.every_guess(variant)
    secrets = codes.allowed(variant, guesses)
    column = codes.answers(variant, guesses[secrets], np.array([recipe.opening], np.uint8))[:, 0]
    root = Node(recipe.opening)
    total = len(secrets)
    for answer in np.unique(column).tolist():
        left = secrets[column == answer]
        child = None
        if not recipe.width:
            child = climbing.plan(variant, guesses[left], recipe.rows - 1)
        elif answer != codes.winning(variant):
            search = Search(variant, guesses, left, recipe.width)
            cost, child = search.best(np.arange(len(left)), recipe.rows - 1)
            total += cost
        if child:
            root.children[answer] = child
        advance(len(left) / len(secrets))
    if total >= IMPOSSIBLE:
        raise ValueError(f"its recipe's {recipe.rows} rows were too few for the search")
    return encode(variant, root), total if recipe.width else None


def encode(variant: Variant, root: Node) -> bytes:
    """Breadth first, so that the children of a node lie side by side."""
    nodes = [root]
    book = bytearray()
    for number, node in enumerate(nodes):
        guess = sum(peg << 4 * slot for slot, peg in enumerate(node.guess))
        answers = sum(1 << answer for answer in node.children)
        body = guess.to_bytes(3, "little") + struct.pack("<IH", answers, len(nodes))
        check = number
        for byte in variant.id.encode() + body:
            check = (check * 257 + byte) % 65521
        book += body + struct.pack("<H", check)
        nodes += [node.children[answer] for answer in sorted(node.children)]
    return bytes(book)
