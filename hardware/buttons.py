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
        pulse, data, latch = WIRING.register
        # The firmware scans in the background, so presses wait in its queue while we work.
        self.register = keypad.ShiftRegisterKeys(
            clock=pin(pulse),
            data=pin(data),
            latch=pin(latch),
            key_count=len(WIRING.keys),
            value_when_pressed=True,
        )
        self.event = keypad.Event()
        self.stick = Stick(*WIRING.stick) if WIRING.stick else None
        self.tilt: str | None = None
        self.next: str | None = None
        self.down: str | None = None  # The latest key, while it may still repeat or be held.
        self.started = self.wait = 0

    def read(self, holds: tuple[str, ...]) -> str | None:
        """The next key, if any. Those in `holds` come on release, or as their HOLD_ key."""
        if key := self.next:
            self.next = None
            if key := self.press(key, self.started, holds):
                return key
        events, event = self.register.events, self.event
        while events.get_into(event):
            key = WIRING.keys[event.key_number]
            if event.pressed:
                key = self.press(key, event.timestamp, holds)
            else:
                key = self.release(event.timestamp) if key == self.down else None
            if key:
                return key
        if events.overflowed:  # A release may be among the lost events.
            events.clear()
            self.forget()
        return self.read_stick(holds) or self.still_down()

    def forget(self) -> None:
        """Whatever is down now does nothing more until it is pressed again."""
        self.down = None

    def progress(self) -> int:
        """How near A is to counting as held, from 0 to 100."""
        return min(100, clock.since(self.started) * 100 // _HOLD_MS) if self.down == A else 0

    def press(self, key: str, when: int, holds: tuple[str, ...]) -> str | None:
        before = self.release(when)
        self.started = when
        if before:  # A quick thumb rolls on to the next button before it leaves the last.
            self.next = key
            return before
        if key in holds:
            self.down, self.wait = key, _HOLD_MS
            return None
        if repeats(key):
            self.down, self.wait = key, _FIRST_REPEAT_MS
        return key

    def release(self, when: int) -> str | None:
        key, self.down = self.down, None
        if not key or repeats(key):
            return None
        length = clock.since(self.started) - clock.since(when)
        if length >= _HOLD_MS:
            return key + ":hold"
        return None if key == A and length > _TAP_MS else key

    def read_stick(self, holds: tuple[str, ...]) -> str | None:
        if not self.stick:
            return None
        before, self.tilt = self.tilt, self.stick.direction(self.tilt)
        if self.tilt and not before:
            return self.press(self.tilt, clock.now(), holds)
        if before and not self.tilt and self.down == before:
            self.forget()
        return None

    def still_down(self) -> str | None:
        if not self.down or clock.since(self.started) < self.wait:
            return None
        if not repeats(self.down):
            return self.release(clock.now())
        self.started, self.wait = clock.now(), _REPEAT_MS
        return self.down


def repeats(key: str) -> bool:
    return key in VERTICAL or key in SIDEWAYS
