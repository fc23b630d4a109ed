"""Sets what the walks found on the firmware beside the budgets."""

from collections.abc import Callable, Iterator, Mapping
from statistics import median_high

from chave_desktop.workshop.bench import budgets
from chave_desktop.workshop.bench.budgets import Row
from chave_desktop.workshop.bench.waits import EXTREME, Wait
from chave_desktop.workshop.bench.walks import Findings

Pick = Callable[[list[Wait]], Wait]
# The walks, by name.
EMPTY, FULL, HURRY = "empty", "full", "hurry"


def rows(found: Mapping[str, Findings], drive_bytes: int, major: int) -> Iterator[Row]:
    yield from _times(found)
    walks = found.values()
    (free, where), gap = (
        min((w.least_free, w.least_free_at) for w in walks),
        min(w.least_gap for w in walks),
    )
    outside = min(found[EMPTY].outside, found[FULL].outside)
    yield Row("Least free heap", free, budgets.FREE_HEAP, "KB", where, at_least=True)
    yield Row("Longest gap, at its shortest", gap, unit="KB")
    yield Row("Failed allocations", sum(walk.failed_allocations for walk in walks), 0)
    yield Row(
        "RAM outside the heap, at the menu", outside, budgets.OUTSIDE_THE_HEAP, "KB", "", True
    )
    peak, size = max((walk.stack_peak, walk.stack_size) for walk in walks)
    budget = budgets.PYTHON_STACK if major == 9 else None
    yield Row("Python stack, bytes", peak, budget, where=f"of {size:,}")
    yield Row("The drive, with the save", drive_bytes, budgets.DRIVE, "KB")
    differing, pictures = sum(len(w.differing) for w in walks), sum(w.pictures for w in walks)
    yield Row("Pictures that aren't the simulator's", differing, 0, where=f"of {pictures:,}")


def _times(found: Mapping[str, Findings]) -> Iterator[Row]:
    def row(
        what: str, budget: int | None, kind: str, pick: Pick, *names: str, level: str = ""
    ) -> Row:
        """The worst of those walks counts, and the others are told beside it."""
        picked = []
        for name in names:
            waits = [w for w in found[name].waits if w.kind == kind and level in w.where]
            if not waits:
                return Row(what, None, budget, "ms")
            picked.append((pick(waits), name))
        (wait, name), *others = sorted(picked, key=lambda pair: -pair[0].milliseconds)
        notes = [wait.where] if pick is _worst and wait.where else []
        notes += [f"{name} tables ({other}: {w.milliseconds:.0f})" for w, other in others]
        return Row(what, wait.milliseconds, budget, "ms", "; ".join(notes))

    tours = EMPTY, FULL
    yield row("boot.py to the menu", budgets.START, "start", _worst, EMPTY)
    yield row("  with full tables", budgets.START_WITH_FULL_TABLES, "start", _worst, FULL)
    yield row("Change of screen, median", budgets.SCREEN_MEDIAN, "screen", _median, *tours)
    yield row("  worst", budgets.SCREEN_WORST, "screen", _worst, *tours)
    what = "Hint on Extreme, after a second's thought"
    yield row(what, budgets.HINT_AFTER_THOUGHT, "hint after thought", _median, HURRY)
    yield row("  worst", None, "hint after thought", _worst, HURRY)
    yield row("Hint on Extreme, at once", budgets.HINT_AT_ONCE, "hint at once", _median, HURRY)
    yield row("  worst", None, "hint at once", _worst, HURRY)
    yield row("Why? on Extreme", budgets.WHY, "why", _worst, *tours, level=EXTREME)
    yield row("Row to its first mark, median", budgets.FIRST_MARK_MEDIAN, "row", _median, *tours)
    yield row("  on Extreme, with the coach", None, "row on Extreme", _median, *tours)
    yield row("Cursor move, median", budgets.CURSOR_MEDIAN, "cursor", _median, *tours)
    what = "  worst while thinking ahead"
    yield row(what, budgets.CURSOR_WHILE_THINKING, "cursor while thinking", _worst, HURRY)


def _worst(waits: list[Wait]) -> Wait:
    return max(waits, key=lambda wait: wait.milliseconds)


def _median(waits: list[Wait]) -> Wait:
    middle = median_high(wait.milliseconds for wait in waits)
    return next(wait for wait in waits if wait.milliseconds == middle)
