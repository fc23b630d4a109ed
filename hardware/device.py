"""The whole handheld, as one object for the game to hold."""

import locale
import os
import traceback

from hardware.battery import Battery
from hardware.boards import words
from hardware.buttons import Buttons
from hardware.display import Display
from hardware.lights import Lights
from hardware.sound import Speaker
from hardware.store import Store
from hardware.wiring import Wiring

_ROLLS = 1 << 29


class Device:
    def __init__(self, wiring: Wiring) -> None:
        self.name: str = wiring.lines.name
        self.labels = words(wiring.lines.labels)  # The letters on buttons that have other names.
        self.buttons = Buttons(wiring)
        self.display = Display(wiring, self.buttons)
        self.lights = Lights(wiring.lines)
        self.speaker = Speaker(wiring)
        self.battery = Battery(wiring.lines)
        self.store = Store()
        self.language = (locale.getlocale()[0] or "en")[:2]

    def randrange(self, stop: int) -> int:
        """From the chip's noise source: the firmware's `random` is skewed just after seeding."""
        while True:
            noise = os.urandom(4)
            roll = int.from_bytes(noise[:3], "big") << 5 | noise[3] >> 3
            if roll < _ROLLS - _ROLLS % stop:
                return roll % stop

    def report(self, error: BaseException) -> None:
        """Writes a traceback to the serial console."""
        traceback.print_exception(error)
