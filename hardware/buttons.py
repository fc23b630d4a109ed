"""Turns the buttons and the stick into keys: presses, repeats and holds."""

import keypad

from hardware import clock
from hardware.keys import SIDEWAYS, VERTICAL, A
from hardware.stick import Stick
from hardware.wiring import Wiring

_HOLD_MS = 550  # Anything shorter is a tap, however slow the thumb.
_TAP_MS = 200  # Most taps are over by now, so they show no sign of a hold.
_FIRST_REPEAT_MS = 350
_REPEAT_MS = 130
_SAMPLE_MS = 8
_QUEUE_LENGTH = 64  # As the firmware's own.


class Buttons:
    def __init__(self, wiring: Wiring) -> None:
        # The firmware scans in the background, so presses wait in its queue while we work.
        self._scanner, self._keys = wiring.scanner()
        self._event = keypad.Event()
        self.stick = Stick(wiring.lines.stick) if wiring.lines.stick else None
        self._tilt: str | None = None
        self._queued: list[tuple[str, bool, int]] = []  # A key, whether it went down, and when.
        self._held: str | None = None  # The latest key, while it may still repeat or be held.
        self._held_at = self._sampled_at = clock.now()
        self._delay_ms = 0

    def sample(self) -> None:
        """Looks at the stick, which nothing scans in the background. Long work calls this often."""
        if not self.stick or 0 <= clock.since(self._sampled_at) < _SAMPLE_MS:
            return
        now = self._sampled_at = clock.now()
        before, self._tilt = self._tilt, self.stick.direction(self._tilt)
        if self._tilt != before:
            self._take_events()  # Buttons pressed so far come before this move.
            if before:
                self._queued.append((before, False, now))
            if self._tilt and len(self._queued) < _QUEUE_LENGTH:
                self._queued.append((self._tilt, True, now))

    def read(self, holds: tuple[str, ...]) -> str | None:
        """The next key, if any. Those in `holds` come on release, or as their HOLD_ key."""
        self.sample()
        self._take_events()
        while self._queued:
            key, down, when = self._queued[0]
            # A quick thumb rolls on to the next button before it leaves the last.
            if (down or key == self._held) and (ended := self._release(when)):
                return ended
            del self._queued[0]
            if down and self._press(key, when, holds):
                return key
        if self._scanner.events.overflowed:  # A release may be among the lost events.
            self._scanner.events.clear()
            self.forget()
        return self._still_held()

    def forget(self) -> None:
        """Whatever is down now does nothing more until it is pressed again."""
        self._held = None

    def hold_percent(self) -> int:
        """How near A is to counting as held."""
        held = clock.since(self._held_at) - _TAP_MS if self._held == A else 0
        return max(0, min(100, held * 100 // (_HOLD_MS - _TAP_MS)))

    def _take_events(self) -> None:
        event = self._event
        while len(self._queued) < _QUEUE_LENGTH and self._scanner.events.get_into(event):
            self._queued.append((self._keys[event.key_number], event.pressed, event.timestamp))

    def _press(self, key: str, when: int, holds: tuple[str, ...]) -> bool:
        """Says whether the key counts at once."""
        if key in holds or _repeats(key):
            self._held, self._held_at = key, when
            self._delay_ms = _HOLD_MS if key in holds else _FIRST_REPEAT_MS
        return key not in holds

    def _release(self, when: int) -> str | None:
        key, self._held = self._held, None
        if not key or _repeats(key):
            return None
        return key + ":hold" if clock.between(self._held_at, when) >= _HOLD_MS else key

    def _still_held(self) -> str | None:
        if not self._held or clock.since(self._held_at) < self._delay_ms:
            return None
        if not _repeats(self._held):
            return self._release(clock.now())
        self._held_at, self._delay_ms = clock.now(), _REPEAT_MS
        return self._held


def _repeats(key: str) -> bool:
    return key in VERTICAL or key in SIDEWAYS
