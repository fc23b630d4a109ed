"""A player with a thumb on the buttons and an eye on the game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from rules.variants import LEVELS

_PATIENCE = 60  # More presses than any menu or palette can need.


class View(NamedTuple):
    screen: str
    mode: str  # "note", "lookback" or "pencil", while one has the keys.
    item: str  # Under a list's cursor.
    busy: bool  # The solver is at work.
    level: str
    secret: tuple[int, ...]  # The one that the player whose turn it is must find.
    rows: int
    draft: tuple[int, ...]
    slot: int


class Lost(AssertionError):
    """The buttons didn't lead where they should."""


class Player(ABC):
    @abstractmethod
    def press(self, key: str, hold: bool = False) -> None: ...

    @abstractmethod
    def wait(self, milliseconds: int) -> None: ...

    @property
    @abstractmethod
    def view(self) -> View: ...

    def keys(self, script: str) -> None:
        for word in script.split():
            self.press(word.removesuffix(":hold"), word.endswith(":hold"))

    def settle(self) -> None:
        """Waits for the solver."""
        for _ in range(1000):
            if not self.view.busy:
                return
            self.wait(50)
        raise Lost(f"The solver never finished: {self.view}")

    def go_to(self, item: str) -> None:
        self._press_until("down", "item", item)

    def choose(self, item: str) -> None:
        self.go_to(item)
        self.press("a")

    def start(self, level: str) -> None:
        """From the first menu, as it is at power-on."""
        game = level.partition("-")[0]
        self.go_to(game)
        self.keys("right " * [v.id for v in LEVELS if v.id.startswith(game)].index(level) + "a")
        if self.view.mode == "note":
            self.press("a")

    def enter(self, code: Sequence[int]) -> None:
        for slot, peg in enumerate(code):
            if self.view.draft[slot] != peg:
                self._press_until("right" if self.view.slot < slot else "left", "slot", slot)
                self._turn_to(slot, peg)

    def send(self, code: Sequence[int]) -> None:
        self.enter(code)
        self.press("a", hold=True)

    def _turn_to(self, slot: int, peg: int) -> None:
        for _ in range(_PATIENCE):
            now = self.view.draft[slot]
            if now == peg:
                return
            self.press("b" if not peg else "up" if now < peg else "down")
        raise Lost(f"Colour {peg} never came up: {self.view}")

    def _press_until(self, key: str, field: str, wanted: object) -> None:
        for _ in range(_PATIENCE):
            if getattr(self.view, field) == wanted:
                return
            self.press(key)
        raise Lost(f"{key} never led to {wanted}: {self.view}")
