"""The display: the firmware's own, or one that is started over SPI with a driver."""

from types import ModuleType

from chave_desktop.models import spi_data_pins
from chave_desktop.simulator.circuit import Circuit
from chave_desktop.simulator.firmware import check_type, module, whole
from chave_desktop.simulator.firmware.layers import Group
from chave_desktop.simulator.firmware.pins import Pin, claim


class Display:
    """board.DISPLAY. Auto-refresh isn't simulated: the panel changes only at refresh()."""

    __slots__ = ("_circuit", "_panel", "_root_group", "_size", "_wired", "auto_refresh")
    width = property(lambda self: self._size[0])
    height = property(lambda self: self._size[1])

    def __init__(self, circuit: Circuit) -> None:
        self._circuit, self._panel, self._size = circuit, circuit.panel, circuit.panel.size
        self._root_group: Group | None = None
        self.auto_refresh = self._wired = True

    @property
    def root_group(self) -> Group | None:
        return self._root_group

    @root_group.setter
    def root_group(self, group: Group) -> None:
        check_type(group, Group, "root_group")
        self._panel.root_group, self._root_group = group._inner, group

    @property
    def brightness(self) -> float:
        return float(self._panel.brightness)

    @brightness.setter
    def brightness(self, level: float) -> None:
        if not self._circuit.backlight_pin:
            raise RuntimeError("Brightness not adjustable")
        self._panel.brightness = level

    def refresh(self) -> bool:
        if self._wired:
            self._panel.send_changes()
        self._circuit.spend("refresh")
        return True


class SPI:
    __slots__ = ("_circuit", "_pins")

    def __init__(self, clock: Pin, MOSI: Pin) -> None:
        for pin in (clock, MOSI):
            self._circuit = claim(pin)
        if self._circuit.model.is_rp2040 and MOSI._name not in spi_data_pins(clock._name):
            raise ValueError("Invalid pins")
        self._pins = {"clock": clock._name, "data": MOSI._name}


class FourWire:
    __slots__ = ("_circuit", "_pins")

    def __init__(
        self, spi_bus: SPI, *, command: Pin, chip_select: Pin, reset: Pin | None = None
    ) -> None:
        check_type(spi_bus, SPI, "spi_bus")
        self._circuit = circuit = spi_bus._circuit
        if circuit.screen_pins:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        for pin in (command, chip_select, *([reset] if reset else [])):
            claim(pin)
        self._pins = spi_bus._pins | {"command": command._name, "select": chip_select._name}
        circuit.screen_pins = {*self._pins.values(), *([reset._name] if reset else [])}


class BusDisplay(Display):
    """On other pins than the screen's, it draws nothing. Its orientation isn't simulated."""

    __slots__ = ()

    def __init__(
        self,
        display_bus: FourWire,
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        colstart: int = 0,
        rowstart: int = 0,
        rotation: int = 0,
        backlight_pin: Pin | None = None,
        auto_refresh: bool = True,
    ) -> None:
        check_type(display_bus, FourWire, "display_bus")
        super().__init__(circuit := display_bus._circuit)
        if whole(rotation, "rotation") % 90:
            raise ValueError("Display rotation must be in 90 degree increments")
        whole(colstart, "colstart"), whole(rowstart, "rowstart")
        if backlight_pin:
            claim(backlight_pin).screen_pins.add(backlight_pin._name)
            circuit.backlight_pin = backlight_pin._name
        self._size = whole(width, "width"), whole(height, "height")
        self._wired = display_bus._pins.items() <= circuit.build.display.items()
        self.auto_refresh = auto_refresh


def add_to(firmware: dict[str, ModuleType], circuit: Circuit) -> None:
    def release_displays() -> None:
        circuit.claimed_pins -= circuit.screen_pins
        circuit.screen_pins, circuit.backlight_pin = set(), None

    vars(firmware["displayio"]).update(release_displays=release_displays)
    if circuit.model.screen:
        vars(firmware["board"]).update(DISPLAY=Display(circuit))
    firmware["busio"] = module("busio", SPI=SPI)
    firmware["fourwire"] = module("fourwire", FourWire=FourWire)
    firmware["busdisplay"] = module("busdisplay", BusDisplay=BusDisplay)
