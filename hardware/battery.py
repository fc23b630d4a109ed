"""The battery's voltage."""

from analogio import AnalogIn

from hardware.boards import Board
from hardware.wiring import pin

# A lithium cell has about a tenth of its charge left at 3.5 V. It counts as good again only at a
# higher voltage, so that a reading near the limit doesn't make the sign flicker.
_LOW_MILLIVOLTS = 3500
_GOOD_MILLIVOLTS = 3600


class Battery:
    def __init__(self, board: Board) -> None:
        self._input = AnalogIn(pin(board.battery))
        self._low = False

    def millivolts(self) -> int:
        return self._input.value * 6600 // 65535  # Two resistors halve it for the 3.3 V input.

    def is_good(self) -> bool:
        return self.millivolts() >= _GOOD_MILLIVOLTS

    def is_low(self) -> bool:
        self._low = not self.is_good() if self._low else self.millivolts() < _LOW_MILLIVOLTS
        return self._low
