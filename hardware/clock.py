"""Time in milliseconds. time.monotonic() is a float that loses them after about an hour."""

import time

from supervisor import ticks_ms

_PERIOD = 1 << 29  # The counter wraps, for the first time 65 s after power-on.


def now() -> int:
    return ticks_ms()


def since(then: int) -> int:
    """Negative for a moment still to come. Right for up to three days either way."""
    gone = (ticks_ms() - then) % _PERIOD
    return gone - _PERIOD if gone >= _PERIOD // 2 else gone


def rest(milliseconds: int) -> None:
    time.sleep(milliseconds / 1000)
