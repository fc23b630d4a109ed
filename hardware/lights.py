"""The five NeoPixels under the screen. A PyBadge LC shows only the first."""

from neopixel import NeoPixel

from hardware.boards import Board
from hardware.wiring import pin


class Lights:
    COUNT = 5

    def __init__(self, board: Board) -> None:
        self._pixels = NeoPixel(pin(board.lights), self.COUNT, brightness=0, auto_write=False)

    def show(self, colours: list[int]) -> None:
        """Lights them from the first, and puts the rest out."""
        for index in range(self.COUNT):
            self._pixels[index] = colours[index] if index < len(colours) else 0
        self._pixels.show()

    def set_brightness(self, percent: int) -> None:
        self._pixels.brightness = percent / 100
        self._pixels.show()
