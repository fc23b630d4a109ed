"""`board`, and the modules that claim its pins for plain input and output."""

from dataclasses import dataclass
from types import ModuleType, SimpleNamespace

from chave_desktop.simulator import blinka
from chave_desktop.simulator.circuit import LIGHTS, Circuit
from chave_desktop.simulator.firmware import check_type, module
from chave_desktop.simulator.firmware.layers import Display

# Each pin of the chip, with its names in `board`. The first name is the one that we go by.
_SHARED = """
    SPEAKER,A0 A1 A2 A3 A4 A5 A6 LIGHT,A7 A8,D2 A9,D3 RX,D0 TX,D1 D5 D6 ACCELEROMETER_INTERRUPT,D7
    NEOPIXEL,D8 D9 D10 D11 D12 LED,D13 SDA SCL SCK MISO MOSI SPEAKER_ENABLE
    BUTTON_LATCH BUTTON_OUT BUTTON_CLOCK TFT_LITE TFT_MOSI TFT_SCK TFT_RST TFT_CS TFT_DC
"""
_OWN = {"pygamer": "SD_CS,D4 JOYSTICK_X JOYSTICK_Y"}
_ANALOG = {"SPEAKER", "LIGHT", "JOYSTICK_X", "JOYSTICK_Y", *(f"A{number}" for number in range(10))}
_OUTPUT, _INPUT = "OUTPUT", "INPUT"


@dataclass(frozen=True, slots=True)
class Pin:
    _name: str
    _circuit: Circuit


def claim(pin: Pin) -> Circuit:
    check_type(pin, Pin, "pin")
    # The firmware holds the display's pins from power-on.
    if pin._name in pin._circuit.claimed_pins or pin._name.startswith("TFT_"):
        raise ValueError(f"{pin._name} in use")
    pin._circuit.claimed_pins.add(pin._name)
    return pin._circuit


class DigitalInOut:
    __slots__ = ("_circuit", "_name", "direction")

    def __init__(self, pin: Pin, /) -> None:
        self._circuit, self._name = claim(pin), pin._name
        self.direction = _INPUT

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
        if self._name not in _ANALOG:
            raise ValueError("Invalid pin")

    @property
    def value(self) -> int:
        circuit = self._circuit
        x, y = circuit.stick
        battery = circuit.millivolts * 65535 // 6600
        return {"JOYSTICK_X": x, "JOYSTICK_Y": y, "A6": battery}.get(self._name, 0)


def neopixel_write(digitalinout: DigitalInOut, buffer: bytearray, /) -> None:
    check_type(digitalinout, DigitalInOut, "digitalinout")
    if digitalinout._name == "NEOPIXEL":
        for light in range(min(LIGHTS, len(buffer) // 3)):
            green, red, blue = buffer[3 * light : 3 * light + 3]
            digitalinout._circuit.lights[light] = red, green, blue


def modules(circuit: Circuit) -> list[ModuleType]:
    pins = {}
    for aliases in (_SHARED + _OWN.get(circuit.board_id, "D4")).split():
        names = aliases.split(",")
        pins.update(dict.fromkeys(names, Pin(names[0], circuit)))
    directions = SimpleNamespace(OUTPUT=_OUTPUT, INPUT=_INPUT)
    return [
        module("board", board_id=circuit.board_id, DISPLAY=Display(circuit), **pins),
        module("digitalio", DigitalInOut=DigitalInOut, Direction=directions),
        module("analogio", AnalogIn=AnalogIn),
        module("neopixel_write", neopixel_write=neopixel_write),
        module("adafruit_pixelbuf", PixelBuf=blinka.pixelbuf.PixelBuf),
    ]
