"""What each board's firmware offers, from the source of CircuitPython 10.2.1.

The flasher checks a description against these facts, and the simulator's stand-ins keep to them.
"""

from typing import NamedTuple

PICO = "raspberry_pi_pico"


class Model(NamedTuple):
    is_rp2040: bool  # If not, it is a SAMD51.
    pins: dict[str, str]  # For each name in `board`, the one that we go by.
    screen: tuple[int, int] | None  # The size of board.DISPLAY.
    screen_pins: tuple[str, ...]  # The firmware holds these from power-on. The backlight is first.
    cluster: int  # As the firmware formats the drive.

    @property
    def nvm(self) -> int:
        return 4096 if self.is_rp2040 else 8192

    @property
    def analog(self) -> tuple[str, ...]:
        if self.is_rp2040:
            return "GP26", "GP27", "GP28", "GP29"
        return "SPEAKER", "LIGHT", "JOYSTICK_X", "JOYSTICK_Y", *(f"A{n}" for n in range(10))


def _pins(table: str) -> dict[str, str]:
    """Commas join a pin's names. One in brackets is the chip's own, which `board` lacks."""
    groups = [group.split(",") for group in table.split()]
    return {name: names[0].strip("()") for names in groups for name in names if "(" not in name}


_ADAFRUIT = """
    SPEAKER,A0 A1 A2 A3 A4 A5 A6 LIGHT,A7 A8,D2 A9,D3 RX,D0 TX,D1 D5 D6 ACCELEROMETER_INTERRUPT,D7
    NEOPIXEL,D8 D9 D10 D11 D12 LED,D13 SDA SCL SCK MISO MOSI SPEAKER_ENABLE
    BUTTON_LATCH BUTTON_OUT BUTTON_CLOCK TFT_LITE TFT_MOSI TFT_SCK TFT_RST TFT_CS TFT_DC
"""
_TFT = ("TFT_LITE", "TFT_MOSI", "TFT_SCK", "TFT_RST", "TFT_CS", "TFT_DC")
_PICO = f"""
    {" ".join(f"GP{number}" for number in range(23))} GP23,SMPS_MODE GP24,VBUS_SENSE GP25,LED
    GP26,GP26_A0,A0 GP27,GP27_A1,A1 GP28,GP28_A2,A2 (GP29),A3,VOLTAGE_MONITOR
"""
_PICOSYSTEM = """
    GP0,TX GP1,RX (GP2),VBUS_DETECT (GP4),LCD_RESET (GP5),LCD_CS (GP6),LCD_SCLK (GP7),LCD_MOSI
    (GP8),LCD_VSYNC (GP9),LCD_DC (GP11),AUDIO (GP12),BACKLIGHT (GP13),LED_G (GP14),LED_R
    (GP15),LED_B (GP16),SW_Y (GP17),SW_X (GP18),SW_A (GP19),SW_B (GP20),SW_DOWN (GP21),SW_RIGHT
    (GP22),SW_LEFT (GP23),SW_UP (GP24),CHARGE_STAT (GP26),BAT_SENSE
"""
_SPRIG = """
    GP4,BLUE_LED GP5,BUTTON_W GP6,BUTTON_A GP7,BUTTON_S GP8,BUTTON_D GP9,AUDIO_DIN GP10,AUDIO_BCLK
    GP11,AUDIO_LRCLK GP12,BUTTON_I GP13,BUTTON_J GP14,BUTTON_K GP15,BUTTON_L GP16,MISO
    GP17,TFT_BACKLIGHT,TFT_LITE GP18,SCK GP19,MOSI GP20,TFT_CS GP21,CARD_CS GP22,TFT_DC
    GP26,TFT_RESET GP28,WHITE_LED
"""

MODELS = {
    "pygamer": Model(
        False, _pins(_ADAFRUIT + "SD_CS,D4 JOYSTICK_X JOYSTICK_Y"), (160, 128), _TFT, 1024
    ),
    "pybadge": Model(False, _pins(_ADAFRUIT + "D4"), (160, 128), _TFT, 1024),
    PICO: Model(True, _pins(_PICO), None, (), 512),
    "pimoroni_picosystem": Model(
        True, _pins(_PICOSYSTEM), (240, 240), ("GP12", "GP4", "GP5", "GP6", "GP7", "GP9"), 2048
    ),
    "hack_club_sprig": Model(
        True,
        _pins(_PICO + _SPRIG),
        (160, 128),
        ("GP17", "GP16", "GP18", "GP19", "GP20", "GP22", "GP26"),
        512,
    ),
}


def gpio(pin: str) -> int:
    """The number of an RP2040's pin."""
    return int(pin.removeprefix("GP"))


def spi_data_pins(clock: str) -> list[str]:
    """The pins on which an RP2040 can send data with this clock. It may have none."""
    number = gpio(clock)
    return [f"GP{n}" for n in range(3, 30, 4) if number % 4 == 2 and n // 8 % 2 == number // 8 % 2]


def share_a_timer(one: str, other: str) -> bool:
    """Whether two pins of an RP2040 get their PWM from the same slice."""
    return gpio(one) // 2 % 8 == gpio(other) // 2 % 8
