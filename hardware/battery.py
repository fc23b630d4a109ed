"""The battery's voltage."""

from analogio import AnalogIn

from hardware.boards import Board, words
from hardware.wiring import pin

# A lithium cell has about a tenth of its charge left at 3.5 V. It counts as good again only at a
# higher voltage, so that a reading near the limit doesn't make the sign flicker.
_LOW_MILLIVOLTS = 3500
_GOOD_MILLIVOLTS = 3600


class Battery:
    def __init__(self, board: Board) -> None:
        wires = words(board.battery)
        self.input = AnalogIn(pin(wires["pin"])) if wires else None
        self._full_scale = 3300 * int(wires.get("divider", 1))  # Resistors fit it to the input.
        self._low = False

    def millivolts(self) -> int:
        """A battery that can't be measured counts as good."""
        return self.input.value * self._full_scale // 65535 if self.input else _GOOD_MILLIVOLTS

    def is_good(self) -> bool:
        return self.millivolts() >= _GOOD_MILLIVOLTS

    def is_low(self) -> bool:
        self._low = not self.is_good() if self._low else self.millivolts() < _LOW_MILLIVOLTS
        return self._low
