"""displayio's Bitmap and Palette, and bitmaptools, with the checks that Blinka leaves out."""

from functools import cache, lru_cache
from types import ModuleType
from typing import Any, BinaryIO

from chave_desktop.simulator import blinka
from chave_desktop.simulator.circuit import Circuit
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
    """Blinka's gets a byte a pixel whatever the depth, so that a row or a column is a slice."""

    __slots__ = ("_height", "_highest", "_inner", "_pixels", "_stride", "_width")
    width = property(lambda self: self._width)
    height = property(lambda self: self._height)

    def __init__(self, width: int, height: int, value_count: int, /) -> None:
        self._width = whole(width, "width", 1, 32767)
        self._height = whole(height, "height", 1, 32767)
        whole(value_count, "value_count", 1, 256)
        self._highest = next(highest for highest in (1, 3, 15, 255) if highest >= value_count - 1)
        self._stride = -(-width // 4) * 4
        self._pixels = bytearray(self._stride * height)
        self._inner = object.__new__(blinka.displayio.Bitmap)
        self._inner._from_buffer(width, height, 8, memoryview(self._pixels).cast("I"), False)

    def __getitem__(self, index: Index) -> int:
        x, y = position(index, self._width, self._height)
        return self._pixels[y * self._stride + x]

    def __setitem__(self, index: Index, value: int) -> None:
        x, y = position(index, self._width, self._height)
        fill_region(self, x, y, x + 1, y + 1, value)

    def fill(self, value: int, /) -> None:
        fill_region(self, 0, 0, self._width, self._height, value)

    def _dirty(self, x1: int, y1: int, x2: int, y2: int) -> None:
        area = self._inner._dirty_area  # It mostly covers the change already, and Blinka is slow.
        if not (area.x1 <= x1 < x2 <= area.x2 and area.y1 <= y1 < y2 <= area.y2):
            self._inner.dirty(x1, y1, x2, y2)

    def _rows(self, x1: int, y1: int, x2: int, y2: int) -> list[slice]:
        starts = range(y1 * self._stride, y2 * self._stride, self._stride)
        return [slice(start + x1, start + x2) for start in starts]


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

    def is_transparent(self, index: int, /) -> bool:
        return bool(self._inner.is_transparent(whole(index, "palette_index", 0, len(self) - 1)))

    def make_opaque(self, index: int, /) -> None:
        self._inner.make_opaque(whole(index, "palette_index", 0, len(self) - 1))


def _check_corners(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int) -> None:
    check_type(bitmap, Bitmap, "bitmap")
    plain = type(x1) is type(y1) is type(x2) is type(y2) is int
    if plain and 0 <= x1 <= x2 <= bitmap._width and 0 <= y1 <= y2 <= bitmap._height:
        return  # Each letter comes this way twice.
    whole(x2, "x2", whole(x1, "x1", 0, bitmap._width), bitmap._width)
    whole(y2, "y2", whole(y1, "y1", 0, bitmap._height), bitmap._height)


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _check_corners(dest_bitmap, x1, y1, x2, y2)
    run = bytes([whole(value, "value", 0, dest_bitmap._highest)]) * (x2 - x1)
    for row in dest_bitmap._rows(x1, y1, x2, y2):
        dest_bitmap._pixels[row] = run
    dest_bitmap._dirty(x1, y1, x2, y2)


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
    skip_source_index: int | None = None,
) -> None:
    _check_corners(dest_bitmap, x, y, x, y)
    x2 = source_bitmap.width if x2 is None else x2
    y2 = source_bitmap.height if y2 is None else y2
    _check_corners(source_bitmap, x1, y1, x2, y2)
    if dest_bitmap._highest < source_bitmap._highest:
        raise ValueError("source palette too large")
    width, height = min(x2 - x1, dest_bitmap._width - x), min(y2 - y1, dest_bitmap._height - y)
    pixels, stride, step = dest_bitmap._pixels, dest_bitmap._stride, source_bitmap._stride
    source = source_bitmap._pixels.copy() if source_bitmap is dest_bitmap else source_bitmap._pixels
    for offset in range(width):  # A letter has fewer columns than rows.
        origin, start = y1 * step + x1 + offset, y * stride + x + offset
        column = slice(start, start + height * stride, stride)
        new = bytes(source[origin : origin + height * step : step])
        pixels[column] = _laid_over(new, bytes(pixels[column]), skip_source_index)
    dest_bitmap._dirty(x, y, x + width, y + height)


@lru_cache(maxsize=4096)
def _laid_over(new: bytes, old: bytes, skipped: int | None) -> bytes:
    return bytes(under if over == skipped else over for over, under in zip(new, old, strict=True))


@cache
def _unpacked(shifts: range, mask: int) -> list[bytes]:
    return [bytes(byte >> shift & mask for shift in shifts) for byte in range(256)]


def readinto(
    bitmap: Bitmap, file: BinaryIO, bits_per_pixel: int, *, reverse_pixels_in_element: bool = False
) -> None:
    """Each row starts on a byte. The firmware keeps as many low bits as the bitmap holds."""
    check_type(bitmap, Bitmap, "bitmap")
    if bits_per_pixel not in (1, 2, 4, 8):
        raise NotImplementedError("only 1, 2, 4 and 8 bits a pixel are simulated")
    shifts = range(0, 8, bits_per_pixel)[:: -1 if reverse_pixels_in_element else 1]
    mask, length = (1 << bits_per_pixel) - 1 & bitmap._highest, -(-bitmap._width // len(shifts))
    unpacked = _unpacked(shifts, mask)
    for row in bitmap._rows(0, 0, bitmap._width, bitmap._height):
        if len(run := file.read(length)) < length:
            raise EOFError
        bitmap._pixels[row] = b"".join([unpacked[byte] for byte in run])[: bitmap._width]
    bitmap._inner.dirty()


def modules(circuit: Circuit) -> list[ModuleType]:
    def timed_blit(*arguments: Any, **options: Any) -> None:
        circuit.spend("glyph")
        blit(*arguments, **options)

    return [module("bitmaptools", fill_region=fill_region, blit=timed_blit, readinto=readinto)]
