"""The boards that are known by their ids, as data. hardware/README.md explains every word.

A part is a line of name=value words, or "" where there is none. Pins go by their names in the
firmware's `board` module. For `OTHERS`, a line of settings.toml takes the place of the record's.
"""

from collections import namedtuple

Board = namedtuple("Board", "display buttons stick lights sound battery labels name")
KEYS = (
    "CHAVE_DISPLAY", "CHAVE_BUTTONS", "CHAVE_STICK", "CHAVE_LIGHTS", "CHAVE_SOUND",
    "CHAVE_BATTERY", "CHAVE_LABELS", "CHAVE_NAME",
)  # fmt: skip

_REGISTER = "clock=BUTTON_CLOCK data=BUTTON_OUT latch=BUTTON_LATCH"

# The PyBadge LC and the EdgeBadge call themselves "pybadge" too.
ADAFRUITS = {
    "pygamer": Board(
        "", _REGISTER, "x=JOYSTICK_X y=JOYSTICK_Y", "neopixel=NEOPIXEL",
        "dac=SPEAKER right=A1 amplifier=SPEAKER_ENABLE", "pin=A6 divider=2", "", "PyGamer",
    ),
    "pybadge": Board(
        "", _REGISTER, "", "neopixel=NEOPIXEL",
        "dac=SPEAKER amplifier=SPEAKER_ENABLE", "pin=A6 divider=2", "", "PyBadge",
    ),
}  # fmt: skip

# These are apart, so that linking keeps them off a PyGamer's heap.
OTHERS = {
    "pimoroni_picosystem": Board(
        "", "up=SW_UP down=SW_DOWN left=SW_LEFT right=SW_RIGHT "
        "a=SW_A b=SW_B start=SW_Y select=SW_X",
        "", "", "pwm=AUDIO", "pin=BAT_SENSE divider=3", "start=Y select=X", "PicoSystem",
    ),
    "hack_club_sprig": Board(
        "", "up=BUTTON_W down=BUTTON_S left=BUTTON_A right=BUTTON_D "
        "a=BUTTON_L b=BUTTON_K start=BUTTON_I select=BUTTON_J",
        "", "", "i2s=AUDIO_DIN clock=AUDIO_BCLK word=AUDIO_LRCLK", "",
        "a=L b=K start=I select=J", "Sprig",
    ),
}  # fmt: skip


def words(line: str) -> dict[str, str]:
    return dict([word.split("=", 1) for word in line.split()])
