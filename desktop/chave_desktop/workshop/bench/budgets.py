"""The game's budgets, and the line that shows a figure beside one."""

from dataclasses import dataclass

KB = 1024

# In milliseconds, on the PyGamer's 10.2.1.
START, START_WITH_FULL_TABLES = 650, 800
SCREEN_MEDIAN, SCREEN_WORST = 190, 420
HINT_AFTER_THOUGHT, HINT_AT_ONCE, WHY = 350, 1300, 650
FIRST_MARK_MEDIAN = 200
CURSOR_MEDIAN, CURSOR_WHILE_THINKING = 10, 70

FREE_HEAP = 16 * KB
OUTSIDE_THE_HEAP = 5 * KB  # The flash driver takes its cache from this.
PYTHON_STACK = 1350  # On 9.2, whose stack is the smaller.
DRIVE = 850 * KB

CURSOR_BYTES = 6144
LIST_BYTES = 8192
ANIMATION_BYTES = 12 * KB


@dataclass(frozen=True)
class Row:
    what: str
    measured: float | None  # None is a miss: the walk never came to it.
    budget: int | None = None
    unit: str = ""
    where: str = ""
    at_least: bool = False

    @property
    def held(self) -> bool:
        if self.measured is None or self.budget is None:
            return self.measured is not None
        return self.measured >= self.budget if self.at_least else self.measured <= self.budget

    def __str__(self) -> str:
        verdict = "MISSED" if not self.held else "" if self.budget is None else "ok"
        measured, budget = self._figure(self.measured) or "none", self._figure(self.budget)
        return f"{self.what:<42}{measured:>10}{budget:>10}  {verdict:<8}{self.where}".rstrip()

    def _figure(self, number: float | None) -> str:
        if number is None:
            return ""
        return (
            f"{number / KB:,.1f} KB" if self.unit == "KB" else f"{number:,.0f} {self.unit}".strip()
        )


def heading(title: str) -> str:
    return f"{title:<42}{'measured':>10}{'budget':>10}"
