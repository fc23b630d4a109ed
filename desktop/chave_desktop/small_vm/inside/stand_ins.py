"""Light stand-ins for the firmware. They draw nothing, but weigh no less than its own objects.

Classes serve as modules, since they are smaller. The simulator has the strict versions.
"""

import os
import random
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class World:
    """Set by whichever script runs the board."""

    now = 0
    nvm = ""  # The path of a file: the board's is flash, which takes no heap.
    analog = {"JOYSTICK_X": 32768, "JOYSTICK_Y": 32768, "A6": 39000}
    events: "list[tuple[int, int, int]]" = []


def _nothing(*_: object, **__: object) -> None:
    pass


class _Inert:
    __init__ = switch_to_output = show = play = refresh = _nothing
    value = brightness = 0
    width, height = 160, 128


class Bitmap:
    def __init__(self, width: int, height: int, colours: int) -> None:
        bits = 1 if colours <= 2 else 2 if colours <= 4 else 4 if colours <= 16 else 8
        self.width, self.height = width, height
        self.data = bytearray((width * bits + 31) // 32 * 4 * height)

    def __getitem__(self, index: object) -> int:
        return 1

    __setitem__ = _nothing


class Palette:
    def __init__(self, colours: int) -> None:
        self.data = bytearray(16 * colours)

    __setitem__ = make_transparent = make_opaque = _nothing


class TileGrid:
    def __init__(
        self,
        bitmap: Bitmap,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
        **_: int,
    ) -> None:
        self.x, self.y, self.bitmap, self.pixel_shader = x, y, bitmap, pixel_shader
        self.data = bytearray(bytes([default_tile]) * (width * height))

    def __getitem__(self, index: int) -> int:
        return self.data[index]

    def __setitem__(self, index: int, tile: int) -> None:
        assert index >= 0 and 0 <= tile < 256
        self.data[index] = tile


class Rectangle:
    def __init__(self, width: int, height: int, **_: object) -> None:
        assert width > 0 and height > 0
        self.width, self.data = width, bytearray(48)


class Group:
    def __init__(self, x: int = 0, y: int = 0, scale: int = 1) -> None:
        self.data = bytearray(16)
        self.members: list[object] = []
        self.append, self.pop = self.members.append, self.members.pop

    def __len__(self) -> int:
        return len(self.members)


class displayio:
    Bitmap, Palette, TileGrid, Group, Rectangle = Bitmap, Palette, TileGrid, Group, Rectangle


class bitmaptools:
    readinto = fill_region = _nothing

    @staticmethod
    def blit(to: Bitmap, _: Bitmap, x: int, y: int, x1: int, y1: int, x2: int, y2: int) -> None:
        assert 0 <= x <= to.width


class _Board:
    board_id = "pygamer"
    DISPLAY = _Inert()

    def __getattr__(self, name: str) -> str | None:
        return None if "POWER" in name else name


class _Analog:
    def __init__(self, pin: str) -> None:
        self.pin = pin

    @property
    def value(self) -> int:
        return World.analog[self.pin]


class _Keys:
    overflowed = False

    def __init__(self, **_: object) -> None:
        self.events, self.data = self, bytearray(64 * 6)

    def get_into(self, event: "Any") -> bool:
        if len(World.events) > 64:
            del World.events[64:]
            self.overflowed = True
        if not World.events:
            return False
        event.key_number, event.pressed, event.timestamp = World.events.pop(0)
        return True

    def clear(self) -> None:
        self.overflowed = False


class _Pixels(_Inert):
    __setitem__ = _nothing


class _Memory:
    def __getitem__(self, span: slice) -> bytearray:
        contents = bytearray(span.stop)
        with open(World.nvm, "rb") as file:
            file.readinto(contents)
        return contents

    def __setitem__(self, span: slice, contents: bytes) -> None:
        with open(World.nvm, "r+b") as file:
            file.write(contents)


class rest:
    """Every other module, in one."""

    DigitalInOut = AudioOut = RawSample = Event = _Inert
    AnalogIn, ShiftRegisterKeys, PixelBuf = _Analog, _Keys, _Pixels
    neopixel_write = disable = remount = sleep = _nothing
    OUTPUT = 1
    nvm = _Memory()
    listdir = os.listdir
    print_exception = sys.print_exception  # type: ignore[attr-defined]

    @staticmethod
    def ticks_ms() -> int:
        return (World.now - 65536) % (1 << 29)

    @staticmethod
    def urandom(size: int) -> bytes:
        return bytes([random.getrandbits(8) for _ in range(size)])

    @staticmethod
    def getlocale() -> tuple[str, str]:
        return "en_US", "utf-8"


def install() -> None:
    modules: Any = sys.modules
    rest.Direction = rest  # type: ignore[attr-defined]
    modules.update(board=_Board(), displayio=displayio, vectorio=displayio, bitmaptools=bitmaptools)
    others = (
        "adafruit_pixelbuf analogio audiocore audioio digitalio keypad locale microcontroller "
        "neopixel_write os storage supervisor time traceback usb_hid usb_midi"
    )
    for name in others.split():
        modules[name] = rest
