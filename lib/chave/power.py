"""Looks after the battery: dims a board that is left alone, and shows when the charge is low."""

from chave.draw.scene import Scene
from hardware import clock
from hardware.device import Device

_IDLE_MS, _PATIENT_MS = 60_000, 240_000
_PAUSE_MS, _BATTERY_MS = 1000, 5_000
# These are in per cent, for each level of the two settings. NeoPixels at full power dazzle.
_SCREEN, _LIGHTS = (25, 50, 75, 100), (0, 4, 10, 25)
_DIM_SCREEN, _DIM_LIGHTS = 8, 1


class Power:
    def __init__(self, device: Device, scene: Scene) -> None:
        self._device, self._scene = device, scene
        self.dimmed = self._pressing = False
        self._levels = (0, 0)
        self._pressed_at = self._battery_read_at = clock.now()
        self._low = device.battery.is_low()

    def set_levels(self, screen: int, lights: int) -> None:
        self._levels = screen, lights
        screen, lights = _SCREEN[screen], _LIGHTS[lights]
        if self.dimmed:
            screen, lights = _DIM_SCREEN, min(lights, _DIM_LIGHTS)
        self._device.display.set_brightness(screen)
        self._device.lights.set_brightness(lights)

    def wake(self) -> bool:
        """Notes a press, and says whether the board was dimmed."""
        self._pressed_at, self._pressing = clock.now(), True
        if not self.dimmed:
            return False
        self.dimmed = False
        self.set_levels(*self._levels)
        return True

    def has_just_paused(self) -> bool:
        """It is true once, a second after a run of presses."""
        paused = self._pressing and clock.since(self._pressed_at) > _PAUSE_MS
        self._pressing &= not paused
        return paused

    def update(self, patient: bool) -> bool:
        """Says whether the battery's sign has come or gone."""
        wait_ms = _PATIENT_MS if patient else _IDLE_MS
        if not self.dimmed and clock.since(self._pressed_at) >= wait_ms:
            self.dimmed = True
            self.set_levels(*self._levels)
        if clock.since(self._battery_read_at) >= _BATTERY_MS:
            self._battery_read_at, self._low = clock.now(), self._device.battery.is_low()
        return self._scene.show_battery(self._low)
