"""Looks after the battery: dims a board that is left alone, and shows when the charge is low."""

from chave.sprites import BATTERY, BLANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Screen
    from chave.sprites import Sprites
    from hardware.device import Device

_IDLE_MS = 60_000
_EVERY_MS = 5_000
# In per cent, for each level of the two settings, and last when dimmed. Full NeoPixels dazzle.
_SCREEN = (25, 50, 75, 100, 8)
_LIGHTS = (0, 4, 10, 25, 1)


class Power:
    def __init__(self, device: "Device", sprites: "Sprites") -> None:
        self.dimmed = False
        self.device = device
        self.sprites = sprites
        self.levels = (0, 0)
        self.pressed = self.started = device.clock.now()
        self.low = device.battery.is_low()

    def set_levels(self, screen: int, lights: int) -> None:
        self.levels = screen, lights
        if self.dimmed:
            screen, lights = -1, lights and -1
        self.device.display.set_brightness(_SCREEN[screen])
        self.device.lights.set_brightness(_LIGHTS[lights])

    def idle_ms(self) -> int:
        length: int = self.device.clock.since(self.pressed)
        return length

    def wake(self) -> bool:
        """Notes a press, and says whether the board was dimmed."""
        self.pressed = self.device.clock.now()
        if not self.dimmed:
            return False
        self.dimmed = False
        self.set_levels(*self.levels)
        return True

    def update(self, screen: "Screen") -> bool:
        """Says whether the sign has changed. Every screen leaves its top right corner for it."""
        if not self.dimmed and self.idle_ms() >= _IDLE_MS:
            self.dimmed = True
            self.set_levels(*self.levels)
        clock = self.device.clock
        if clock.since(self.started) >= _EVERY_MS:
            self.started, self.low = clock.now(), self.device.battery.is_low()
        if screen.battery is None:
            screen.battery = self.sprites.sprite(150, 0, BLANK)
        tile = BATTERY if self.low else BLANK
        if screen.battery[0] == tile:
            return False
        screen.battery[0] = tile
        return True
