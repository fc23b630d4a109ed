"""The battery's voltage."""

from analogio import AnalogIn

from hardware.wiring import WIRING, pin

# A lithium cell has about a tenth of its charge left at the first. The gap stops flicker.
_LOW_MILLIVOLTS = 3500
_GOOD_MILLIVOLTS = 3600


class Battery:
    def __init__(self) -> None:
        self.input = AnalogIn(pin(WIRING.battery))
        self.low = False

    def millivolts(self) -> int:
        return self.input.value * 6600 // 65535  # Two resistors halve it for the 3.3 V input.

    def is_low(self) -> bool:
        self.low = self.millivolts() < (_GOOD_MILLIVOLTS if self.low else _LOW_MILLIVOLTS)
        return self.low
