"""Runs boot.py or code.py from the current folder: run.py MODULE NVM_FILE SEED METER BOARD.

Each line of input is "MILLISECONDS KEY_BITS STICK_X STICK_Y" to pass that long with those inputs,
"+" or "-" to plug a computer in or out, "?" to print a view of the game, "*" the screens so far, or
"!" the live heap. The end of input cuts the power, and a reset ends the run with "reset".
METER is "heap" to weigh the heap after every busy frame, or "off".
"""

import builtins
import gc
import random
import sys

import stand_ins as board  # type: ignore[import-not-found]
from peek import at, peek, spellings  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

app: "Any" = None
end = pressed = 0
seen: set[str] = set()
highest = [0, 0]  # Without a job, and with one.


def measure() -> int:
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined, no-any-return]


def read(line: str) -> None:
    global end, pressed
    if not line:
        sys.exit()
    if line == "?\n":
        print("=", peek(app))
    elif line in ("+\n", "-\n"):
        board.runtime.usb_connected = line == "+\n"
    elif line == "*\n":
        print("=", list(seen))
    elif line == "!\n":
        print("=", [measure()] + highest)
        highest[:] = [0, 0]
    else:
        length, keys, board.stick[0], board.stick[1] = map(int, line.split())
        for key in range(8):
            if (keys ^ pressed) >> key & 1:
                if board.queued < 64:
                    event = key, keys >> key & 1, board.ticks_ms()
                    board.struct.pack_into("<BBI", board.events, 6 * board.queued, *event)
                board.queued += 1
        end, pressed = board.now + length, keys


def sleep(seconds: float) -> None:
    global app
    app = app or sys.modules["code"].app
    seen.add(at(app, "route", "screen"))
    board.now, board.clock_reads = board.now + max(1, round(seconds * 1000)), 0
    if sys.argv[4] == "heap" and not seconds:
        thinking = bool(at(app, "screen", "tasks", "job"))
        highest[thinking] = max(highest[thinking], measure())
    while board.now >= end:
        read(sys.stdin.readline())


def reset() -> None:
    print("=", repr("reset"))
    sys.exit()


def load(*arguments: "Any") -> "Any":
    """The firmware collects garbage after loading a module, so that the next lies close to it."""
    modules = len(sys.modules)
    module = plain_import(*arguments)
    if len(sys.modules) > modules:
        gc.collect()
    return module


with open("../spellings.txt") as file:
    spellings.update([line.rstrip("\n").split(" ", 1) for line in file])
# The game's names are in a board's flash, but here they fill a pool of 9 KB that a board never
# makes. These spare ones have it made at start-up, and HEAP allows for it.
for number in range(400):
    hasattr(sys, f"^{number}")
random.seed(int(sys.argv[3]))
board.board_id = sys.argv[5]
board.path, board.sleep, board.reset = sys.argv[2], sleep, reset
if board.board_id == "pimoroni_picosystem":
    __import__("picosystem")
sys.path[:] = ["", "lib"]
plain_import, builtins.__import__ = __import__, load  # type: ignore[assignment]
__import__(sys.argv[1])
