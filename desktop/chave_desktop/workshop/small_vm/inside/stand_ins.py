"""Light stand-ins for the firmware. They draw nothing, but weigh no less than its own objects.

This one module answers to all the firmware's module names, and one class serves for whatever only
has to exist. Anything more would be counted as the game's. The simulator has the strict versions.
"""

import os
import random
import struct
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The world outside, set by the script that runs the board.
now = clock_reads = 0
path = ""  # Of the file behind nvm: the board's is flash, which takes no heap.
stick = [32768, 32768]
events = bytearray(64 * 6)  # As the firmware's queue, it is made once.
queued = 0


def disable(*_: object, **kwargs: object) -> None:
    """Does nothing, under several names."""


class DigitalInOut:
    """Also the display, the speaker, the lights, a key event and microcontroller.nvm."""

    __init__ = switch_to_output = show = play = stop = refresh = disable
    width, height, OUTPUT, usb_connected, value = 160, 128, 1, False, False

    def __len__(self) -> int:
        return 8192

    def __getitem__(self, index: slice) -> bytearray:
        data = bytearray(min(8192, index.stop) - index.start)
        with open(path, "rb") as file:
            file.seek(index.start)
            file.readinto(data)
        return data

    def __setitem__(self, index: object, data: bytes) -> None:
        if self is nvm:
            with open(path, "r+b") as file:
                file.write(data)


class AnalogIn:
    def __init__(self, pin: int) -> None:
        self.pin = pin

    @property
    def value(self) -> int:
        return 39000 if self.pin == A6 else stick[self.pin]


class ShiftRegisterKeys:
    overflowed = False

    def __init__(self, **_: object) -> None:
        self.events = self

    def get_into(self, event: "Any") -> bool:
        global queued
        if queued > 64:
            queued, self.overflowed = 64, True
        if not queued:
            return False
        event.key_number, event.pressed, event.timestamp = struct.unpack_from("<BBI", events)
        queued, memoryview(events)[:-6] = queued - 1, memoryview(events)[6:]
        return True

    def clear(self) -> None:
        self.overflowed = False


class Bitmap:
    """Also a Palette, whose colours take 16 bytes each."""

    __setitem__ = make_transparent = make_opaque = is_transparent = fill = disable

    def __init__(self, width: int, height: int = 0, colours: int = 0) -> None:
        size = 1 if colours <= 2 else 2 if colours <= 4 else 4 if colours <= 16 else 16
        self.width, self.height = width, height
        self.data = bytearray((width * size + 31) // 32 * 4 * height or 16 * width)

    def __getitem__(self, index: object) -> int:
        return 1

    def __len__(self) -> int:
        return self.width


class TileGrid:
    """Also a Rectangle. The firmware's are 80 and 96 bytes, and a grid's tiles a byte each."""

    hidden = False

    def __init__(
        self,
        bitmap: Bitmap | None = None,
        width: int = 1,
        height: int = 1,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
        **_: object,
    ) -> None:
        assert width > 0 and height > 0
        self.x, self.y, self.width, self.height, self.bitmap = x, y, width, height, bitmap
        self.data = bytearray(bytes([default_tile]) * (width * height if bitmap else 1))

    def __getitem__(self, index: int) -> int:
        return self.data[index]

    def __setitem__(self, index: int, tile: int) -> None:
        assert index >= 0 and 0 <= tile < 256
        self.data[index] = tile


class Group:
    x, y, scale = 0, 0, 1

    def __init__(self, **_: int) -> None:
        self.data: list[object] = []

    def append(self, layer: object) -> None:
        self.data.append(layer)

    def remove(self, layer: object) -> None:
        self.data.remove(layer)

    def pop(self, index: int = -1) -> object:
        return self.data.pop(index)

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, index: int) -> object:
        return self.data[index]


def blit(
    bitmap: Bitmap,
    _: Bitmap,
    x: int,
    y: int,
    x1: int,
    y1: int,
    x2: int,
    y2: int,
    skip_source_index: int = 0,
) -> None:
    assert 0 <= x <= bitmap.width


def ticks_ms() -> int:
    """As in the simulator, work that watches the clock sees it move."""
    global now, clock_reads
    clock_reads += 1
    now += clock_reads > 32
    return (now - 65536) % (1 << 29)


def urandom(size: int) -> bytes:
    return bytes([random.getrandbits(8) for _ in range(size)])


def getlocale() -> tuple[str, str]:
    return "en", ""


JOYSTICK_X, JOYSTICK_Y, A6 = 0, 1, 2
BUTTON_CLOCK = BUTTON_OUT = BUTTON_LATCH = NEOPIXEL = SPEAKER = A1 = SPEAKER_ENABLE = 3
DISPLAY, nvm, runtime = DigitalInOut(), DigitalInOut(), DigitalInOut()
AudioOut = RawSample = Event = PixelBuf = Direction = DigitalInOut
Palette, Rectangle = Bitmap, TileGrid
neopixel_write = readinto = fill_region = remount = sleep = sync = register = disable
listdir, stat = os.listdir, os.stat
print_exception = sys.print_exception  # type: ignore[attr-defined]

for name in (  # noqa: SIM905
    "adafruit_pixelbuf analogio atexit audiocore audioio bitmaptools board digitalio displayio "
    "keypad locale microcontroller neopixel_write os storage supervisor time traceback usb_hid "
    "usb_midi vectorio"
).split():
    sys.modules[name] = sys.modules[__name__]
