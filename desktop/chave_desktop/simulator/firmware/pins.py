"""`board`, and the modules that claim its pins for plain input and output."""

from dataclasses import dataclass
from types import ModuleType, SimpleNamespace

from chave_desktop.simulator import blinka
from chave_desktop.simulator.circuit import Circuit
from chave_desktop.simulator.firmware import check_type, module

_OUTPUT, _INPUT = "OUTPUT", "INPUT"


@dataclass(frozen=True, slots=True, eq=False)
class Pin:
    _name: str
    _circuit: Circuit


def claim(pin: Pin) -> Circuit:
    check_type(pin, Pin, "pin")
    if pin._name in pin._circuit.claimed_pins | pin._circuit.screen_pins:
        raise ValueError(f"{pin._name} in use")
    pin._circuit.claimed_pins.add(pin._name)
    return pin._circuit


class DigitalInOut:
    __slots__ = ("_circuit", "_name", "direction")

    def __init__(self, pin: Pin, /) -> None:
        self._circuit, self._name = claim(pin), pin._name
        self.direction = _INPUT

    def deinit(self) -> None:
        self._circuit.claimed_pins.discard(self._name)

    def switch_to_output(self, value: bool = False) -> None:
        self.direction = _OUTPUT
        self.value = value

    @property
    def value(self) -> bool:
        return self._name in self._circuit.high_pins

    @value.setter
    def value(self, high: bool) -> None:
        if self.direction != _OUTPUT:
            raise AttributeError("Cannot set value when direction is input.")
        (self._circuit.high_pins.add if high else self._circuit.high_pins.discard)(self._name)


class AnalogIn:
    __slots__ = ("_circuit", "_name")

    def __init__(self, pin: Pin, /) -> None:
        self._circuit, self._name = claim(pin), pin._name
        if self._name not in self._circuit.model.analog:
            raise ValueError("Invalid pin")

    def deinit(self) -> None:
        self._circuit.claimed_pins.discard(self._name)

    @property
    def value(self) -> int:
        circuit, build = self._circuit, self._circuit.build
        if self._name == build.battery.get("pin"):
            return min(65535, circuit.millivolts * 65535 // (3300 * int(build.battery["divider"])))
        if self._name == build.stick.get("y"):
            return circuit.stick[1]
        return circuit.stick[0] if self._name == build.stick.get("x") else 0


def neopixel_write(digitalinout: DigitalInOut, buffer: bytearray, /) -> None:
    check_type(digitalinout, DigitalInOut, "digitalinout")
    circuit = digitalinout._circuit
    if digitalinout._name == circuit.build.lights.get("neopixel"):
        for light in range(min(len(circuit.lights), len(buffer) // 3)):
            green, red, blue = buffer[3 * light : 3 * light + 3]
            circuit.lights[light] = red, green, blue


def modules(circuit: Circuit) -> list[ModuleType]:
    chip = {pin: Pin(pin, circuit) for pin in circuit.model.pins.values()}
    pins = {name: chip[pin] for name, pin in circuit.model.pins.items()}
    directions = SimpleNamespace(OUTPUT=_OUTPUT, INPUT=_INPUT)
    return [
        module("board", board_id=circuit.board_id, **pins),
        module("digitalio", DigitalInOut=DigitalInOut, Direction=directions),
        module("analogio", AnalogIn=AnalogIn),
        module("neopixel_write", neopixel_write=neopixel_write),
        module("adafruit_pixelbuf", PixelBuf=blinka.pixelbuf.PixelBuf),
    ]
