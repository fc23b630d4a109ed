"""A player with a thumb on the buttons and an eye on the game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

_PATIENCE = 60  # More presses than any menu or palette can need.


class View(NamedTuple):
    screen: str
    mode: str  # "card", "question" or "lookback", while one is open.
    item: str  # Under a list's cursor.
    items: tuple[str, ...]  # Those of the list, or of the menu's card.
    busy: bool  # The solver or an animation is at work.
    animating: bool
    job: int  # It tells the job under way from the next, and is 0 for none.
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
        """Waits for the solver and for animations, and for whatever they lead to."""
        for _ in range(1000):
            before = self.view
            self.wait(50)
            if not (before.busy or self.view.busy) and before.screen == self.view.screen:
                return
        raise Lost(f"The game never came to rest: {self.view}")

    def go_to(self, item: str) -> None:
        for _ in range(_PATIENCE):
            if self.view.screen != "menu" or item in self.view.items:
                break
            self.press("right")
        self._press_until("down", "item", item)

    def choose(self, item: str) -> None:
        self.go_to(item)
        self.press("a")

    def agree(self) -> None:
        """Says yes to a question, if there is one."""
        if self.view.mode == "question":
            self.press("a", hold=True)

    def to_menu(self) -> None:
        """From a first start, it takes the language that is offered and declines the lessons."""
        if self.view.screen == "welcome":
            self.keys("a b")

    def start(self, item: str) -> None:
        """From the menu, or from a first start. `item` is a level, an opponent or a way to play."""
        self.to_menu()
        self.choose(item)
        self.agree()

    def enter(self, code: Sequence[int]) -> None:
        for slot, peg in enumerate(code):
            if self.view.draft[slot] != peg:
                self._press_until("right" if self.view.slot < slot else "left", "slot", slot)
                self._turn_to(slot, peg)

    def send(self, code: Sequence[int]) -> None:
        self.enter(code)
        self.press("a", hold=True)

    def play(self, code: Sequence[int]) -> None:
        """Sends a row whatever the coach says, and waits for all that follows."""
        self.send(code)
        self.agree()
        self.settle()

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
