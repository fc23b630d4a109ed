"""The five NeoPixels under the screen. A PyBadge LC shows only the first."""

from neopixel import NeoPixel

from hardware.wiring import WIRING, pin


class Lights:
    COUNT = 5

    def __init__(self) -> None:
        self.pixels = NeoPixel(pin(WIRING.lights), self.COUNT, brightness=0, auto_write=False)

    def show(self, colours: list[int]) -> None:
        """Lights them from the first, and puts the rest out."""
        for index in range(self.COUNT):
            self.pixels[index] = colours[index] if index < len(colours) else 0
        self.pixels.show()

    def set_brightness(self, percent: int) -> None:
        self.pixels.brightness = percent / 100
        self.pixels.show()
