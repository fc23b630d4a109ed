"""Looks after the battery: dims a board that is left alone, and shows when the charge is low."""

from chave.sprites import BATTERY, BLANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.sprites import Sprites
    from hardware.device import Device

_DIM_AFTER_MS = 60_000
_CHECK_EVERY_MS = 5_000
# In per cent, for each level of the two settings. NeoPixels dazzle at full power.
_SCREEN = (25, 50, 75, 100)
_LIGHTS = (0, 4, 10, 25)
_DIM_SCREEN, _DIM_LIGHTS = 8, 1


class Power:
    def __init__(self, device: "Device", sprites: "Sprites") -> None:
        self.dimmed = False
        self._device = device
        self._sprites = sprites
        self._levels = (0, 0)
        self._pressed_at = self._checked_at = device.clock.now()
        self._low = device.battery.is_low()

    def set_levels(self, screen: int, lights: int) -> None:
        self._levels = screen, lights
        self._device.display.set_brightness(_DIM_SCREEN if self.dimmed else _SCREEN[screen])
        self._device.lights.set_brightness(
            lights and (_DIM_LIGHTS if self.dimmed else _LIGHTS[lights])
        )

    def add_sign(self) -> None:
        """Every screen leaves its top right corner free for this."""
        self._sign = self._sprites.sprite(150, 0, BATTERY if self._low else BLANK)

    def idle_ms(self) -> int:
        return self._device.clock.since(self._pressed_at)

    def wake(self) -> bool:
        """Notes a press, and says whether the board was dimmed."""
        self._pressed_at = self._device.clock.now()
        if not self.dimmed:
            return False
        self.dimmed = False
        self.set_levels(*self._levels)
        return True

    def update(self) -> bool:
        """Says whether the screen has changed."""
        if not self.dimmed and self.idle_ms() >= _DIM_AFTER_MS:
            self.dimmed = True
            self.set_levels(*self._levels)
        clock = self._device.clock
        if clock.since(self._checked_at) < _CHECK_EVERY_MS:
            return False
        self._checked_at = clock.now()
        if self._low == self._device.battery.is_low():
            return False
        self._low = not self._low
        self._sign[0] = BATTERY if self._low else BLANK
        return True
