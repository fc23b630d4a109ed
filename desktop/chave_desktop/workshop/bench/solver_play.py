"""Plays the solver against secrets, and watches its integers and its calls.

The benchmark runs this file by itself, with the folder under test as its only path, so it imports
nothing from chave_desktop. Input and output are one JSON value each.
"""

import json
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import product
from types import FrameType
from typing import TYPE_CHECKING, Any

from rules import solver
from rules.variants import VARIANTS, Variant

if TYPE_CHECKING:
    from rules import History, Job, Marks, Pegs

# A player that hasn't won by now is going round in circles.
_GIVE_UP = 30


def rows_used(variant: Variant, player: str, games: int = 0) -> Counter[int]:
    """How many games took each number of rows: against that many drawn secrets, or else all.

    Secrets with the same marks so far share one game. Over all secrets, a last one or two cost
    what guessing them in turn does, without asking: the solver has no other choice to make.
    """
    dice = random.Random(variant.id)
    secrets = [variant.draw_secret(dice.randrange) for _ in range(games)] or _all_secrets(variant)
    think = _player(variant, player, dice)
    rows: Counter[int] = Counter()
    stack: list[tuple[list[tuple[Pegs, Marks]], list[Pegs]]] = [([], secrets)]
    while stack:
        history, left = stack.pop()
        if not games and len(left) < 3:
            rows.update(range(len(history) + 1, len(history) + 1 + len(left)))
            continue
        guess = solver.finish(think(history))
        if guess is None or len(history) > _GIVE_UP:
            raise ValueError(f"{player} can't finish {variant.id} after {history}")
        parts = defaultdict(list)
        for secret in left:
            if secret == guess:
                rows[len(history) + 1] += 1
            else:
                parts[variant.score(secret, guess)].append(secret)
        stack += [([*history, (guess, marks)], part) for marks, part in parts.items()]
    return rows


def _all_secrets(variant: Variant) -> "list[Pegs]":
    codes = product(range(1, variant.colours + 1), repeat=variant.pegs)
    return [code for code in codes if max(map(code.count, code)) <= variant.max_repeats]


def _player(
    variant: Variant, player: str, dice: random.Random
) -> "Callable[[History], Job[Pegs | None]]":
    if player == "hint":
        return lambda history: solver.hint(variant, history)
    return solver.Breaker(variant, player, dice.randrange).think


class Watch:
    """Looks at every call, yield and return under a job: how deep it is, and what it holds."""

    def __init__(self) -> None:
        self.widest = 0
        self.deepest = 0
        self.recursed = False
        self._calls: list[object] = []

    def run(self, job: "Job[object]") -> None:
        earlier = sys.getprofile()
        sys.setprofile(self._event)
        try:
            for _ in job:
                pass
        finally:
            sys.setprofile(earlier)

    def _event(self, frame: FrameType, event: str, result: object) -> None:
        if event == "call":
            self.recursed |= frame.f_code in self._calls
            self._calls.append(frame.f_code)
            self.deepest = max(self.deepest, len(self._calls))
        elif event == "return":
            self._calls.pop()
            for value in (result, *frame.f_locals.values()):
                if isinstance(value, int):
                    self.widest = max(self.widest, value.bit_length())


def watch_hints(variant: Variant, histories: "Sequence[History]") -> tuple[int, bool]:
    """The widest integer in bits, and whether anything called itself."""
    watch = Watch()
    for history in histories:
        watch.run(solver.hint(variant, history))
    return watch.widest, watch.recursed


def main() -> None:
    task, level, detail = json.load(sys.stdin)
    variant = VARIANTS[level]
    found: Any
    if task == "watch":
        found = watch_hints(variant, detail)
    else:
        found = sorted(rows_used(variant, task, detail).items())
    json.dump(found, sys.stdout)


if __name__ == "__main__":
    main()
