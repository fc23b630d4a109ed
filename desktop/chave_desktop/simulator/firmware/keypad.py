"""keypad.ShiftRegisterKeys: scanned in the background, into a queue that can overflow."""

from collections import deque
from types import ModuleType

from chave_desktop.simulator.firmware import check_type, module, whole
from chave_desktop.simulator.firmware.pins import Pin, claim

# How the buttons are wired, in the order in which the register shifts them out.
INPUTS = ("b", "a", "start", "select", "right", "down", "up", "left")
_SCAN_MS, _QUEUE_LENGTH = 20, 64


class Event:
    __slots__ = ("_fields",)
    key_number = property(lambda self: self._fields[0])
    pressed = property(lambda self: self._fields[1])
    timestamp = property(lambda self: self._fields[2])

    def __init__(self) -> None:
        self._fields = (0, True, 0)


class EventQueue:
    __slots__ = ("_events", "_overflowed")
    overflowed = property(lambda self: self._overflowed)

    def __init__(self) -> None:
        self._events: deque[tuple[int, bool, int]] = deque()
        self._overflowed = False

    def get_into(self, event: Event, /) -> bool:
        check_type(event, Event, "event")
        if not self._events:
            return False
        event._fields = self._events.popleft()
        return True

    def clear(self) -> None:
        self._events.clear()
        self._overflowed = False

    def _record(self, event: tuple[int, bool, int]) -> None:
        if len(self._events) == _QUEUE_LENGTH:
            self._overflowed = True
        else:
            self._events.append(event)


class ShiftRegisterKeys:
    __slots__ = ("_circuit", "_down", "_queue", "_scanned_at", "_when_pressed", "_wired")
    events = property(lambda self: self._queue)

    def __init__(
        self, *, clock: Pin, data: Pin, latch: Pin, key_count: int, value_when_pressed: bool
    ) -> None:
        for pin in (clock, data, latch):
            self._circuit = claim(pin)
        names = clock._name, data._name, latch._name
        self._wired = names == ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
        self._when_pressed = value_when_pressed
        self._queue = EventQueue()
        # A key that is down already gives no press, only its release.
        self._down = [self._reads_down(key) for key in range(whole(key_count, "key_count", 1))]
        self._scanned_at = self._circuit.now
        self._circuit.background_tasks.append(self._scan)

    def _reads_down(self, key: int) -> bool:
        high = self._wired and key < len(INPUTS) and INPUTS[key] in self._circuit.pressed
        return high == self._when_pressed

    def _scan(self) -> None:
        if self._circuit.now - self._scanned_at < _SCAN_MS:
            return
        self._scanned_at = self._circuit.now
        for key, was_down in enumerate(self._down):
            if self._reads_down(key) != was_down:
                self._down[key] = not was_down
                self._queue._record((key, not was_down, self._circuit.ticks_ms()))


def modules() -> list[ModuleType]:
    return [module("keypad", ShiftRegisterKeys=ShiftRegisterKeys, Event=Event)]
