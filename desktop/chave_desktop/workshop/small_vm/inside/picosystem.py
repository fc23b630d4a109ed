"""Adds a PicoSystem's parts to the stand-ins. They are apart, so that other boards lack them."""

import sys

import stand_ins as board  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BUTTONS = ("SW_B", "SW_A", "SW_Y", "SW_X", "SW_RIGHT", "SW_DOWN", "SW_UP", "SW_LEFT")  # As INPUTS.
_FIRST = 10  # The lower pins are the other parts'.


class Keys(board.ShiftRegisterKeys):  # type: ignore[misc]
    def __init__(self, pins: list[int], **_: object) -> None:
        self.events, self.pins = self, pins

    def get_into(self, event: "Any") -> bool:
        if found := bool(super().get_into(event)):
            event.key_number = self.pins.index(_FIRST + event.key_number)
        return found


for number, name in enumerate(_BUTTONS):
    setattr(board, name, _FIRST + number)
board.Keys, board.Pin, board.AUDIO, board.BAT_SENSE = Keys, int, board.SPEAKER, board.A6
board.PWMAudioOut = board.SPI = board.FourWire = board.DigitalInOut
board.getenv = board.release_displays = board.AnalogIn.deinit = board.disable
board.DISPLAY.width = board.DISPLAY.height = 240
for name in ("audiopwmio", "busio", "fourwire"):
    sys.modules[name] = board
