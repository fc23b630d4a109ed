"""Runs boot.py or code.py from the current folder: run.py FILE NVM SEED METER.

Each line of input is "MILLISECONDS KEY_BITS STICK_X STICK_Y" to pass that long with those inputs,
"?" to print a view of the game, or "!" to print the live heap. The end of input cuts the power.
METER is "heap" to weigh the heap after every busy frame, "frames" to mark each for callgrind,
or "none".
"""

import gc
import os
import random
import sys

from peek import peek  # type: ignore[import-not-found]
from stand_ins import World, install, rest  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FILE, World.nvm, SEED, METER = sys.argv[1:]
app: "Any" = None
deadline = bits = heaviest = 0


def live_heap() -> int:
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined, no-any-return]


def obey(line: str) -> None:
    global deadline, bits, heaviest
    if not line:
        sys.exit()
    if line[0] == "?":
        print("=", peek(app))
    elif line[0] == "!":
        print("=", (live_heap(), heaviest))
        heaviest = 0
    else:
        length, wanted, World.analog["JOYSTICK_X"], World.analog["JOYSTICK_Y"] = map(
            int, line.split()
        )
        for key in range(8):
            if (wanted ^ bits) >> key & 1:
                World.events.append((key, wanted >> key & 1, rest.ticks_ms()))
        deadline, bits = World.now + length, wanted


def find_app() -> None:
    """code.py keeps no name for the app, so it is caught as it takes its next step."""
    kind = sys.modules["chave.app"].App
    step = kind.step

    def catch(found: object) -> None:
        global app
        app, kind.step = found, step
        step(found)

    kind.step = catch


def sleep(seconds: float) -> None:
    global heaviest
    if METER == "frames":
        os.unsetenv("CHAVE")
        print("=", (peek(app)[0] if app else "waking", seconds == 0))
    elif METER == "heap" and seconds == 0:
        heaviest = max(heaviest, live_heap())
    World.now += max(1, round(seconds * 1000))
    if not app:
        find_app()
    while app and World.now >= deadline:
        obey(sys.stdin.readline())
    if METER == "frames":
        os.unsetenv("CHAVE")


random.seed(int(SEED))
rest.sleep = sleep
install()
sys.path[:] = ["", "lib"]
if METER == "frames":
    os.unsetenv("CHAVE")
__import__(FILE[:-3])
