"""keypad: buttons are scanned in the background, into a queue that can overflow."""

from collections import deque
from collections.abc import Callable, Sequence
from types import ModuleType

from chave_desktop.simulator.circuit import Circuit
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


class _Scanner:
    __slots__ = ("_circuit", "_down", "_levels", "_queue", "_scanned_at", "_when_pressed")
    events = property(lambda self: self._queue)

    def __init__(self, circuit: Circuit, levels: Callable[[], list[bool]], pressed: bool) -> None:
        self._circuit, self._levels, self._when_pressed = circuit, levels, pressed
        self._queue = EventQueue()
        # A key that is down already gives no press, only its release.
        self._down = [level == pressed for level in levels()]
        self._scanned_at = circuit.now
        circuit.background_tasks.append(self._scan)

    def _scan(self) -> None:
        if self._circuit.now - self._scanned_at < _SCAN_MS:
            return
        self._scanned_at = self._circuit.now
        for key, level in enumerate(self._levels()):
            if (down := level == self._when_pressed) != self._down[key]:
                self._down[key] = down
                self._queue._record((key, down, self._circuit.ticks_ms()))


class ShiftRegisterKeys(_Scanner):
    __slots__ = ()

    def __init__(
        self, *, clock: Pin, data: Pin, latch: Pin, key_count: int, value_when_pressed: bool
    ) -> None:
        for pin in (clock, data, latch):
            circuit = claim(pin)
        names = {"clock": clock._name, "data": data._name, "latch": latch._name}
        wired = INPUTS if names == circuit.build.buttons else ()
        keys = (*wired, *[""] * whole(key_count, "key_count", 1))[:key_count]
        super().__init__(
            circuit, lambda: [key in circuit.pressed for key in keys], value_when_pressed
        )


class Keys(_Scanner):
    """A button joins its pin to ground. Otherwise the pin is pulled away from "pressed"."""

    __slots__ = ()

    def __init__(self, pins: Sequence[Pin], *, value_when_pressed: bool) -> None:
        for pin in pins:
            circuit = claim(pin)
        wired = {pin: key for key, pin in circuit.build.buttons.items()}
        keys = [wired.get(pin._name) for pin in pins]

        def levels() -> list[bool]:
            return [key not in circuit.pressed and not value_when_pressed for key in keys]

        super().__init__(circuit, levels, value_when_pressed)


def modules() -> list[ModuleType]:
    return [module("keypad", Keys=Keys, ShiftRegisterKeys=ShiftRegisterKeys, Event=Event)]
