"""What is soldered to which pin of a simulated board, whatever its description may claim."""

from dataclasses import dataclass, field
from functools import cache

from chave_desktop.flashing import description, kits
from chave_desktop.models import MODELS, PICO, Model
from hardware.boards import words

Wires = dict[str, str]  # By a description's word: a number, or a pin by the name that we go by.


@dataclass(frozen=True)
class Build:
    name: str
    board_id: str
    buttons: Wires = field(default_factory=dict)
    display: Wires = field(default_factory=dict)  # It is empty for the firmware's own screen.
    stick: Wires = field(default_factory=dict)
    lights: Wires = field(default_factory=dict)
    sound: Wires = field(default_factory=dict)
    battery: Wires = field(default_factory=dict)
    settings: bytes = b""  # The lines that its owner would write.

    @property
    def model(self) -> Model:
        return MODELS[self.board_id]

    @property
    def screen(self) -> tuple[int, int]:
        if self.display:
            return int(self.display["width"]), int(self.display["height"])
        return self.model.screen or (160, 128)

    @property
    def light_count(self) -> int:
        return int(self.lights.get("count", 5)) if self.lights else 0


def _adafruit(name: str, stick: str, sound: str) -> Build:
    return Build(
        name,
        name.lower(),
        buttons=words("clock=BUTTON_CLOCK data=BUTTON_OUT latch=BUTTON_LATCH"),
        stick=words(stick),
        lights=words("neopixel=NEOPIXEL"),
        sound=words(f"{sound} amplifier=SPEAKER_ENABLE"),
        battery=words("pin=A6 divider=2"),
    )


# These are written apart from hardware/boards.py, so that they can test it.
_MADE = (
    _adafruit("PyGamer", "x=JOYSTICK_X y=JOYSTICK_Y", "dac=SPEAKER right=A1"),
    _adafruit("PyBadge", "", "dac=SPEAKER"),
    Build(
        "PicoSystem",
        "pimoroni_picosystem",
        words("up=GP23 down=GP20 left=GP22 right=GP21 a=GP18 b=GP19 start=GP16 select=GP17"),
        sound=words("pwm=GP11"),
        battery=words("pin=GP26 divider=3"),
    ),
    Build(
        "Sprig",
        "hack_club_sprig",
        words("up=GP5 down=GP7 left=GP6 right=GP8 a=GP15 b=GP14 start=GP12 select=GP13"),
        sound=words("i2s=GP9 clock=GP10 word=GP11"),
    ),
)


def pico(settings: bytes) -> Build:
    """A Pico that is wired just as these lines say. A slip in them is refused."""
    lines, pins = description.checked(PICO, settings), MODELS[PICO].pins
    parts = lines.buttons, lines.display, lines.stick, lines.lights, lines.sound, lines.battery
    buttons, display, stick, lights, sound, battery = (
        {word: pins.get(value, value) for word, value in words(line).items()} for line in parts
    )
    return Build(lines.name, PICO, buttons, display, stick, lights, sound, battery, settings)


def names() -> list[str]:
    """It checks no kit, so that a slip in one can't stop the other commands."""
    return [build.board_id for build in _MADE] + list(kits.read_all())


@cache
def every_build() -> dict[str, Build]:
    """By a board's id or a kit's name."""
    made = {build.board_id: build for build in _MADE}
    return made | {name: pico(lines) for name, lines in kits.read_all().items()}
