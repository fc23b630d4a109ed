"""displayio's Bitmap and Palette, and bitmaptools, with the checks that Blinka leaves out."""

from types import ModuleType
from typing import BinaryIO

from chave_desktop.simulator import blinka
from chave_desktop.simulator.firmware import check_type, module, whole

Index = int | tuple[int, int]


def position(index: Index, width: int, height: int) -> tuple[int, int]:
    if isinstance(index, slice):
        raise NotImplementedError("Slices not supported")
    x, y = (index % width, index // width) if isinstance(index, int) else index
    if not (0 <= whole(x, "x") < width and 0 <= whole(y, "y") < height):
        raise IndexError("index out of bounds")
    return x, y


class Bitmap:
    __slots__ = ("_inner", "_highest")

    def __init__(self, width: int, height: int, value_count: int, /) -> None:
        self._inner = blinka.displayio.Bitmap(
            whole(width, "width", 0, 32767),
            whole(height, "height", 0, 32767),
            whole(value_count, "value_count", 1, 65536),
        )
        self._highest: int = (1 << self._inner._bits_per_value) - 1

    @property
    def width(self) -> int:
        return int(self._inner.width)

    @property
    def height(self) -> int:
        return int(self._inner.height)

    def __getitem__(self, index: Index) -> int:
        return int(self._inner[position(index, self.width, self.height)])

    def __setitem__(self, index: Index, value: int) -> None:
        place = position(index, self.width, self.height)
        self._inner[place] = whole(value, "value", 0, self._highest)

    def fill(self, value: int, /) -> None:
        self._inner.fill(whole(value, "value", 0, self._highest))


class Palette:
    __slots__ = ("_inner",)

    def __init__(self, color_count: int) -> None:
        self._inner = blinka.displayio.Palette(whole(color_count, "color_count", 1, 32767))

    def __len__(self) -> int:
        return len(self._inner)

    def __getitem__(self, index: int) -> int:
        return int(self._inner[range(len(self))[index]])

    def __setitem__(self, index: int, colour: int | tuple[int, int, int]) -> None:
        if isinstance(colour, tuple | list):
            if len(bytes(colour)) not in (3, 4):
                raise ValueError("color buffer must be 3 bytes (RGB) or 4 bytes (RGB + pad byte)")
        elif not isinstance(colour, int) or not 0 <= colour <= 0xFFFFFF:
            raise TypeError("color must be between 0x000000 and 0xffffff")
        self._inner[index] = colour

    def make_transparent(self, index: int, /) -> None:
        self._inner.make_transparent(whole(index, "palette_index", 0, len(self) - 1))

    def make_opaque(self, index: int, /) -> None:
        self._inner.make_opaque(whole(index, "palette_index", 0, len(self) - 1))


def _check_corners(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int) -> None:
    check_type(bitmap, Bitmap, "bitmap")
    whole(x2, "x2", whole(x1, "x1", 0, bitmap.width), bitmap.width)
    whole(y2, "y2", whole(y1, "y1", 0, bitmap.height), bitmap.height)


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _check_corners(dest_bitmap, x1, y1, x2, y2)
    whole(value, "value", 0, dest_bitmap._highest)
    blinka.bitmaptools.fill_region(dest_bitmap._inner, x1, y1, x2, y2, value)


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
) -> None:
    _check_corners(dest_bitmap, x, y, x, y)
    x2 = source_bitmap.width if x2 is None else x2
    y2 = source_bitmap.height if y2 is None else y2
    _check_corners(source_bitmap, x1, y1, x2, y2)
    if dest_bitmap._highest < source_bitmap._highest:
        raise ValueError("source palette too large")
    destination, source = dest_bitmap._inner, source_bitmap._inner
    blinka.bitmaptools.blit(destination, source, x, y, x1=x1, y1=y1, x2=x2, y2=y2)


def readinto(bitmap: Bitmap, file: BinaryIO, bits_per_pixel: int) -> None:
    check_type(bitmap, Bitmap, "bitmap")
    if bits_per_pixel not in (1, 2, 4, 8, 16, 24, 32):
        raise ValueError(f"invalid bits_per_pixel {bits_per_pixel}")
    blinka.bitmaptools.readinto(bitmap._inner, file, bits_per_pixel)


def modules() -> list[ModuleType]:
    return [module("bitmaptools", fill_region=fill_region, blit=blit, readinto=readinto)]
