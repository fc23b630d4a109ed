"""What can be put on the screen, with the checks that Blinka leaves out."""

from types import ModuleType
from typing import Any

from chave_desktop.simulator import blinka
from chave_desktop.simulator.firmware import check_type, module, whole
from chave_desktop.simulator.firmware.bitmaps import Bitmap, Index, Palette, position


def _number(name: str, low: int = -32768) -> Any:
    """An integer property, passed on to Blinka's object."""
    return property(
        lambda self: getattr(self._inner, name),
        lambda self, value: setattr(self._inner, name, whole(value, name, low, 32767)),
    )


def _flag(name: str) -> Any:
    return property(
        lambda self: bool(getattr(self._inner, name)),
        lambda self, value: setattr(self._inner, name, bool(value)),
    )


class _Layer:
    __slots__ = ("_inner",)
    _inner: Any
    x = _number("x")
    y = _number("y")
    hidden = _flag("hidden")


class TileGrid(_Layer):
    __slots__ = ("_last_tile",)
    flip_x, flip_y, transpose_xy = _flag("flip_x"), _flag("flip_y"), _flag("transpose_xy")

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        check_type(bitmap, Bitmap, "bitmap")
        check_type(pixel_shader, Palette, "pixel_shader")
        tile_width = whole(tile_width, "tile_width", 0) or bitmap.width
        tile_height = whole(tile_height, "tile_height", 0) or bitmap.height
        tiles = (bitmap.width // tile_width) * (bitmap.height // tile_height)
        self._last_tile = min(tiles - 1, 255)  # Firmware 9.2 keeps a tile's number in a byte.
        self._inner = blinka.displayio.TileGrid(
            bitmap._inner,
            pixel_shader=pixel_shader._inner,
            width=whole(width, "width", 1),
            height=whole(height, "height", 1),
            tile_width=tile_width,
            tile_height=tile_height,
            default_tile=whole(default_tile, "default_tile", 0, self._last_tile),
            x=whole(x, "x"),
            y=whole(y, "y"),
        )

    def __getitem__(self, index: Index) -> int:
        return int(self._inner[position(index, self._inner.width, self._inner.height)])

    def __setitem__(self, index: Index, tile: int) -> None:
        place = position(index, self._inner.width, self._inner.height)
        self._inner[place] = whole(tile, "tile", 0, self._last_tile)


class Rectangle(_Layer):
    __slots__ = ()
    width = _number("width", 1)
    height = _number("height", 1)
    color_index = _number("color_index", 0)

    def __init__(
        self,
        *,
        pixel_shader: Palette,
        width: int,
        height: int,
        x: int = 0,
        y: int = 0,
    ) -> None:
        check_type(pixel_shader, Palette, "pixel_shader")
        self._inner = blinka.vectorio.Rectangle(
            pixel_shader=pixel_shader._inner,
            width=whole(width, "width", 1),
            height=whole(height, "height", 1),
            x=whole(x, "x"),
            y=whole(y, "y"),
        )


class Group(_Layer):
    __slots__ = ("_members",)
    scale = _number("scale", 1)

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self._members: list[_Layer] = []
        self._inner = blinka.displayio.Group(
            scale=whole(scale, "scale", 1, 32767), x=whole(x, "x"), y=whole(y, "y")
        )

    def __len__(self) -> int:
        return len(self._members)

    def __getitem__(self, index: int) -> _Layer:
        if isinstance(index, slice):
            raise NotImplementedError("Slices not supported")
        return self._members[index]

    def append(self, layer: _Layer, /) -> None:
        if not isinstance(layer, _Layer):
            raise ValueError("Layer must be a Group or TileGrid subclass")
        self._inner.append(layer._inner)
        self._members.append(layer)

    def remove(self, layer: _Layer, /) -> None:
        self.pop(self._members.index(layer))

    def pop(self, i: int = -1) -> _Layer:
        self._inner.pop(i)
        return self._members.pop(i)


def modules() -> list[ModuleType]:
    return [
        module("displayio", Bitmap=Bitmap, Palette=Palette, TileGrid=TileGrid, Group=Group),
        module("vectorio", Rectangle=Rectangle),
    ]
