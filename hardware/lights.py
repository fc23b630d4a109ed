"""A row of NeoPixels: five, as under a PyGamer's screen, or more, or none.

A PyBadge LC shows only the first.
"""

from neopixel import NeoPixel

from hardware.boards import Board, words
from hardware.wiring import pin


class Lights:
    count = 0

    def __init__(self, board: Board) -> None:
        if wires := words(board.lights):
            self.count = count = int(wires.get("count", 5))
            self._pixels = NeoPixel(pin(wires["neopixel"]), count, brightness=0, auto_write=False)

    def show(self, colours: list[int]) -> None:
        """Lights them from the first, and puts the rest out."""
        if self.count:
            for index in range(self.count):
                self._pixels[index] = colours[index] if index < len(colours) else 0
            self._pixels.show()

    def set_brightness(self, percent: int) -> None:
        if self.count:
            self._pixels.brightness = percent / 100
            self._pixels.show()
