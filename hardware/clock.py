"""Time in milliseconds. time.monotonic() is a float that loses them after about an hour."""

import time

from supervisor import ticks_ms

_PERIOD = 1 << 29  # The counter wraps, for the first time 65 s after power-on.

now = ticks_ms


def since(then: int) -> int:
    return between(then, now())


def between(earlier: int, later: int) -> int:
    """Negative if they are the other way round. Right for up to three days either way."""
    elapsed = (later - earlier) % _PERIOD
    return elapsed - _PERIOD if elapsed >= _PERIOD // 2 else elapsed


def sleep_ms(ms: int) -> None:
    time.sleep(ms / 1000)
