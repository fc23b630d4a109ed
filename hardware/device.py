"""The whole handheld, as one object for the game to hold."""

# The order matters. An unknown board must get its message before a missing module can fail, and
# the text library needs 44 KB to compile, so it comes while the heap is empty. Nothing on the heap
# ever moves: collecting in between packs what stays at the bottom, and leaves the top in one piece.
# ruff: noqa: E402, I001
import gc
import locale
import os
import traceback

from hardware.wiring import WIRING
from hardware.display import Display

gc.collect()
from hardware import clock
from hardware.buttons import Buttons
from hardware.store import Store

gc.collect()

_LARGEST = 1 << 29


class Device:
    def __init__(self) -> None:
        self.name: str = WIRING.name
        self.clock = clock
        self.display = Display()
        self.buttons = Buttons()
        self.store = Store()
        self.language = (locale.getlocale()[0] or "en")[:2]

    def start(self) -> None:
        """Adds the parts that the first menu needn't wait for."""
        from hardware.battery import Battery
        from hardware.lights import Lights
        from hardware.sound import Speaker

        self.lights, self.speaker, self.battery = Lights(), Speaker(), Battery()

    def randrange(self, stop: int) -> int:
        """From the chip's noise source: the firmware's `random` is skewed just after seeding."""
        while True:
            data = os.urandom(4)
            roll = int.from_bytes(data[:3], "big") << 5 | data[3] >> 3
            if roll < _LARGEST - _LARGEST % stop:
                return roll % stop

    def report(self, error: BaseException) -> None:
        """Writes a traceback to the serial console."""
        traceback.print_exception(error)
