"""Any board but a PyGamer or PyBadge. It is checked and opened a line at a time.

A PyGamer never loads this, so long as it shares nothing with the game that `take_over` doesn't use.
"""

import gc
import os
import time

import board
import supervisor
from analogio import AnalogIn
from digitalio import DigitalInOut
from keypad import Keys
from microcontroller import Pin

from hardware.boards import KEYS
from hardware.description import Checker, described
from hardware.panel import centred, start_panel
from hardware.wiring import Wiring, pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

    from hardware.wiring import Output, Scanner

_LEAST_KB = 142  # With this module loaded. A Pico has 156, and with 135 the tour runs out.


class Described(Wiring):
    def __init__(self) -> None:
        """Stops with a message at a slip. The screen is the first line, so that it can show one."""
        gc.collect()
        free = gc.mem_free() // 1024  # type: ignore[attr-defined]
        super().__init__(described(board.board_id, os.getenv))
        self.frame = centred
        checker = Checker(self.lines, _find)
        for key in KEYS:
            try:
                self._open(key, checker.check(key))
            except (ImportError, RuntimeError, ValueError) as error:
                self._stop(f"In settings.toml,\n{key}:\n{error}")
        if free < _LEAST_KB:
            self._stop(f"This firmware leaves {free} KB of heap, and Chave needs {_LEAST_KB}.")

    def scanner(self) -> "Scanner":
        return self._scanner

    def audio(self) -> "Output":
        return self._audio

    def _open(self, key: str, wires: dict[str, str]) -> None:
        """The firmware refuses a pin that can't do its job. Simple parts are only tried here."""
        if key == "CHAVE_DISPLAY":
            _needed(wires or self.panel)
            self.panel = start_panel(wires) if wires else self.panel
            self.dims = not wires or "backlight" in wires
        elif key == "CHAVE_BUTTONS":
            _needed(wires)
            self._scanner = super().scanner() if "latch" in wires else _on_pins(wires)
        elif key == "CHAVE_SOUND" and wires:
            self._audio = self._open_sound(wires)
        for name in wires:
            if name in ("x", "y", "pin"):
                AnalogIn(pin(wires[name])).deinit()
            elif name in ("neopixel", "amplifier"):
                DigitalInOut(pin(wires[name])).deinit()

    def _open_sound(self, wires: dict[str, str]) -> "Output":
        """No firmware has all three modules."""
        if "pwm" in wires:
            from audiopwmio import PWMAudioOut

            self.stretch = 4  # An RP2040 can't pace fewer than 1,908 samples a second.
            self.rests_low = True
            return PWMAudioOut(pin(wires["pwm"]))
        if "i2s" in wires:
            from audiobusio import I2SOut

            self.stretch = 16  # Such amplifiers start at 8,000 samples a second.
            return I2SOut(pin(wires["clock"]), pin(wires["word"]), pin(wires["i2s"]))
        return super().audio()

    def _stop(self, message: str) -> "NoReturn":
        """Waits for a correction to be saved. Ending would scroll the message off the screen."""
        print(message)
        if hasattr(self.panel, "auto_refresh"):
            self.panel.auto_refresh = True
        supervisor.runtime.autoreload = True
        while True:
            time.sleep(1)


def _on_pins(wires: dict[str, str]) -> "Scanner":
    """Each button joins its pin to ground."""
    keys = tuple(wires)
    return Keys([pin(wires[key]) for key in keys], value_when_pressed=False), keys


def _find(name: str) -> Pin | None:
    found = getattr(board, name, None)
    return found if isinstance(found, Pin) else None


def _needed(part: object) -> None:
    if not part:
        raise ValueError("write this line, as hardware/README.md shows")
