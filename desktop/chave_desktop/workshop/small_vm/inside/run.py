"""Runs boot.py or code.py from the current folder: run.py MODULE NVM_FILE SEED METER.

Each line of input is "MILLISECONDS KEY_BITS STICK_X STICK_Y" to pass that long with those inputs,
"?" to print a view of the game, or "!" to print the live heap. The end of input cuts the power.
METER is "heap" to weigh the heap after every busy frame, "off", or "count" to mark each refresh and
each end of a frame for callgrind, with a line of output for each.
"""

import gc
import os
import random
import sys

import stand_ins as board  # type: ignore[import-not-found]
from peek import peek  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

app: "Any" = None
end = pressed = 0
highest = [0, 0]  # Without a job, and with one.


def measure() -> int:
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined, no-any-return]


def mark() -> None:
    if sys.argv[4] == "count":
        os.unsetenv("CHAVE")


def refresh() -> None:
    if sys.argv[4] == "count":
        mark()
        print("=", None)
        mark()


def read(line: str) -> None:
    global end, pressed
    if not line:
        sys.exit()
    if line == "?\n":
        print("=", peek(app))
    elif line == "!\n":
        print("=", [measure()] + highest)
        highest[:] = [0, 0]
    else:
        length, keys, board.stick[0], board.stick[1] = map(int, line.split())
        for key in range(8):
            if (keys ^ pressed) >> key & 1:
                board.events.append((key, keys >> key & 1, board.ticks_ms()))
        end, pressed = board.now + length, keys


def step(self: "Any") -> None:
    """code.py keeps no name for the app, so this stands in for one of its steps to catch it."""
    global app
    type(self).step, app = app, self


def sleep(length: float) -> None:
    global app
    mark()
    board.now += max(1, round(length * 1000))
    if not app:
        if sys.argv[4] == "count":
            print("=", ())
        kind = sys.modules["chave.app"].App
        app, kind.step = kind.step, step
    else:
        if sys.argv[4] == "count":
            size = len(sys.modules) * ("rules.solver" in sys.modules)
            print("=", (app.power.pressed, size, peek(app)))
        elif sys.argv[4] == "heap" and not length:
            index = bool(app.screen.job)
            highest[index] = max(highest[index], measure())
        while board.now >= end:
            read(sys.stdin.readline())
    mark()


random.seed(int(sys.argv[3]))
board.path, board.sleep, board.DISPLAY.refresh = sys.argv[2], sleep, refresh
sys.path[:] = ["", "lib"]
mark()
__import__(sys.argv[1])
mark()
