"""Plays the simulator first, to learn what each key does, and then the firmware, to time it.

So nothing here reads the game's objects on the firmware, whatever flashing has made of them.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from chave_desktop.workshop.autoplay.player import Player, View
from chave_desktop.workshop.autoplay.simulated import SimulatedPlayer
from chave_desktop.workshop.emulator.frames import Frame
from chave_desktop.workshop.emulator.hands import Hands
from chave_desktop.workshop.emulator.st7735 import picture_of

SEARCHES = ("thinking", "reasoning", "preparing")
AIDS = ("hint", "why")
LIVE = "selftest"  # It shows readings and times, so it never rests or looks the same.
_ENDINGS, _ENDING_MS = ("game_over", "duel_over"), 700  # They ignore keys at first.
_LIVE_MS, _SECOND_LOOK_MS = 2000, 1000


class Press(NamedTuple):
    """A key, and what it did in the simulator."""

    key: str
    hold: bool
    before: View
    after: View  # At rest.
    opened: str  # The screen that its own frame opened, if any. It may be the same one afresh.
    silence: int  # The most milliseconds for which an animation drew nothing.
    answers: tuple[Image.Image, ...] = ()  # The pictures that show a hint or a Why?.
    marked: Image.Image | None = None  # The last picture of a row's animation.

    @property
    def sends_row(self) -> bool:
        return self.after.rows > self.before.rows and self.after.level == self.before.level


class Twin(SimulatedPlayer):
    """It comes to rest after each press, and keeps what the press did."""

    def __init__(self, state: Path) -> None:
        super().__init__(state)
        self.presses: list[Press] = []

    def press(self, key: str, hold: bool = False) -> None:
        before = self.view
        if before.screen in _ENDINGS:
            self.wait(_ENDING_MS)
        film = _Film(self, keeps_answers=key == "a" and before.item in AIDS)
        self.run = film.run
        super().press(key, hold)
        if self.view.screen != LIVE:
            self.settle()
        self.run = self.handheld.run
        seen = film.opened, film.silence, tuple(film.answers), film.marked
        self.presses.append(Press(key, hold, before, self.view, *seen))

    def rehearse(self, play: Callable[[], object]) -> list[Press]:
        first = len(self.presses)
        play()
        return self.presses[first:]


class _Film:
    """Looks at the twin after every frame."""

    def __init__(self, twin: Twin, keeps_answers: bool) -> None:
        self.opened = ""
        self.answers: list[Image.Image] = []
        self.marked: Image.Image | None = None
        self.silence = 0
        self._twin, self._keeps_answers = twin, keeps_answers
        self._first = self._view = twin.view
        self._route, self._key_is_read = twin.app.route, False
        self._sent, self._quiet_since = twin.circuit.panel.pixel_bytes, twin.circuit.now

    def run(self, milliseconds: int) -> None:
        circuit, handheld = self._twin.circuit, self._twin.handheld
        end = circuit.now + milliseconds
        while circuit.now < end and not handheld.ended:
            handheld.run(1)
            self._look(self._twin.view, circuit.panel.pixel_bytes, circuit.now)

    def _look(self, view: View, sent: int, now: int) -> None:
        last, drew = self._view, sent != self._sent
        self._view, self._sent = view, sent
        has_left = self._twin.app.route is not self._route
        if has_left and not self._key_is_read:
            self.opened = view.screen
        self._key_is_read |= has_left or view.busy
        if last.animating:
            self.silence = max(self.silence, now - self._quiet_since)
        if drew or not last.animating:
            self._quiet_since = now
        if drew and self._keeps_answers and has_left and view.screen not in SEARCHES:
            self.answers.append(self._twin.picture())
        if last.animating and not view.animating and view.rows > self._first.rows:
            self.marked = self._twin.picture()


def repeat(hands: Hands, press: Press) -> None:
    """The same key on the firmware, which is then left to come to rest."""
    if press.before.screen in _ENDINGS:
        hands.board.run(_ENDING_MS)
    hands.press(press.key, press.hold)
    if press.after.screen == LIVE:
        hands.board.run(_LIVE_MS if press.opened else 0)
    else:
        hands.settle(press.silence)


def shows(frame: Frame, *pictures: Image.Image | None) -> bool:
    return bool(frame.painted) and picture_of(frame.pixels) in pictures


class Pair(Player):
    """Plays both at once. `on_press` gets each press with the firmware's frames for it."""

    def __init__(
        self, twin: Twin, hands: Hands, on_press: Callable[[Press, list[Frame]], None]
    ) -> None:
        self.twin, self.hands, self._on_press = twin, hands, on_press
        self.compared = 0
        self.differing: list[tuple[str, Image.Image, Image.Image]] = []  # The twin's comes first.

    @property
    def view(self) -> View:
        return self.twin.view

    def press(self, key: str, hold: bool = False) -> None:
        self.twin.press(key, hold)
        repeat(self.hands, self.twin.presses[-1])
        self.compare()
        self._on_press(self.twin.presses[-1], self.hands.frames)

    def wait(self, milliseconds: int) -> None:
        self.twin.wait(milliseconds)
        self.hands.board.run(milliseconds)

    def settle(self) -> None:
        """The firmware has come to rest with each press."""
        self.twin.settle()

    def compare(self) -> None:
        if self.view.screen == LIVE:
            return
        self.compared += 1
        expected, screen = self.twin.picture(), self.hands.board.screen
        if screen.picture() != expected:
            self.hands.settle(_SECOND_LOOK_MS)
        if screen.picture() != expected:
            name = f"{len(self.twin.presses):04}-{self.view.screen}"
            self.differing.append((name, expected, screen.picture()))
