"""Time in milliseconds. time.monotonic() is a float that loses them after about an hour."""

import time

from supervisor import ticks_ms

_PERIOD = 1 << 29  # The counter wraps, for the first time 65 s after power-on.


def now() -> int:
    return ticks_ms()


def since(route: int) -> int:
    """Negative for a moment still to come. Right for up to three days either way."""
    length = (ticks_ms() - route) % _PERIOD
    return length - _PERIOD if length >= _PERIOD // 2 else length


def rest(length: int) -> None:
    time.sleep(length / 1000)
