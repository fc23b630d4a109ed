"""Turns the buttons and the stick into keys: presses, repeats and holds."""

import keypad

from hardware import clock
from hardware.keys import SIDEWAYS, VERTICAL, A
from hardware.stick import Stick
from hardware.wiring import WIRING, pin

_HOLD_MS = 400
_TAP_MS = 250  # Letting go of A between this and _HOLD_MS cancels the press.
_FIRST_REPEAT_MS = 350
_REPEAT_MS = 130


class Buttons:
    def __init__(self) -> None:
        tick, data, latch = WIRING.register
        # The firmware scans in the background, so presses wait in its queue while we work.
        self._register = keypad.ShiftRegisterKeys(
            clock=pin(tick),
            data=pin(data),
            latch=pin(latch),
            key_count=len(WIRING.keys),
            value_when_pressed=True,
        )
        self._event = keypad.Event()
        self.stick = Stick(*WIRING.stick) if WIRING.stick else None
        self._tilt: str | None = None
        self._next: str | None = None
        self._down: str | None = None  # The latest key, while it may still repeat or be held.
        self._down_at = self._wait = 0

    def read(self, holds: tuple[str, ...]) -> str | None:
        """The next key, if any. Those in `holds` come on release, or as their HOLD_ key."""
        if key := self._next:
            self._next = None
            if key := self._press(key, self._down_at, holds):
                return key
        events, event = self._register.events, self._event
        while events.get_into(event):
            key = WIRING.keys[event.key_number]
            if event.pressed:
                key = self._press(key, event.timestamp, holds)
            else:
                key = self._release(event.timestamp) if key == self._down else None
            if key:
                return key
        if events.overflowed:  # A release may be among the lost events.
            events.clear()
            self.forget()
        return self._read_stick(holds) or self._still_down()

    def forget(self) -> None:
        """Whatever is down now does nothing more until it is pressed again."""
        self._down = None

    def hold_progress(self) -> int:
        """How near A is to counting as held, from 0 to 100."""
        return min(100, clock.since(self._down_at) * 100 // _HOLD_MS) if self._down == A else 0

    def _press(self, key: str, when: int, holds: tuple[str, ...]) -> str | None:
        earlier = self._release(when)
        self._down_at = when
        if earlier:  # A quick thumb rolls on to the next button before it leaves the last.
            self._next = key
            return earlier
        if key in holds:
            self._down, self._wait = key, _HOLD_MS
            return None
        if _repeats(key):
            self._down, self._wait = key, _FIRST_REPEAT_MS
        return key

    def _release(self, when: int) -> str | None:
        key, self._down = self._down, None
        if not key or _repeats(key):
            return None
        length = clock.since(self._down_at) - clock.since(when)
        if length >= _HOLD_MS:
            return key + ":hold"
        return None if key == A and length > _TAP_MS else key

    def _read_stick(self, holds: tuple[str, ...]) -> str | None:
        if not self.stick:
            return None
        before, self._tilt = self._tilt, self.stick.direction(self._tilt)
        if self._tilt and not before:
            return self._press(self._tilt, clock.now(), holds)
        if before and not self._tilt and self._down == before:
            self.forget()
        return None

    def _still_down(self) -> str | None:
        if not self._down or clock.since(self._down_at) < self._wait:
            return None
        if not _repeats(self._down):
            return self._release(clock.now())
        self._down_at, self._wait = clock.now(), _REPEAT_MS
        return self._down


def _repeats(key: str) -> bool:
    return key in VERTICAL or key in SIDEWAYS
