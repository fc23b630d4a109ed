"""Looks after the battery: dims a board that is left alone, and shows when the charge is low."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.widgets.stage import Stage
    from hardware.device import Device

_IDLE_MS, _PATIENT_MS = 60_000, 240_000
_BATTERY_MS = 5_000
# These are in per cent, for each level of the two settings and last for a dimmed board. NeoPixels
# at full power dazzle.
_SCREEN = (25, 50, 75, 100, 8)
_LIGHTS = (0, 4, 10, 25, 1)


class Power:
    def __init__(self, device: "Device", stage: "Stage") -> None:
        self._device, self._stage = device, stage
        self.dimmed = False
        self._levels = (0, 0)
        self.last_press = self._battery_read_at = device.clock.now()
        self._low = device.battery.is_low()

    def set_levels(self, screen: int, lights: int) -> None:
        self._levels = screen, lights
        if self.dimmed:
            screen, lights = -1, lights and -1
        self._device.display.set_brightness(_SCREEN[screen])
        self._device.lights.set_brightness(_LIGHTS[lights])

    def idle_ms(self) -> int:
        elapsed: int = self._device.clock.since(self.last_press)
        return elapsed

    def wake(self) -> bool:
        """Notes a press, and says whether the board was dimmed."""
        self.last_press = self._device.clock.now()
        if not self.dimmed:
            return False
        self.dimmed = False
        self.set_levels(*self._levels)
        return True

    def update(self, patient: bool) -> bool:
        """Says whether the battery's sign has come or gone."""
        if not self.dimmed and self.idle_ms() >= (_PATIENT_MS if patient else _IDLE_MS):
            self.dimmed = True
            self.set_levels(*self._levels)
        clock = self._device.clock
        if clock.since(self._battery_read_at) >= _BATTERY_MS:
            self._battery_read_at, self._low = clock.now(), self._device.battery.is_low()
        return self._stage.show_battery(self._low)
