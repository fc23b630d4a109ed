"""Composes Blinka's layers with Pillow, which gives Blinka's pixels in a fraction of its time."""

from functools import lru_cache
from typing import Any

from PIL import Image

from chave_desktop.simulator import blinka

Box = tuple[int, int, int, int]


def paint(canvas: Image.Image, layer: Any, box: Box) -> None:
    """Paints a layer that reaches into the box. The canvas is spoilt outside the box."""
    if isinstance(layer, blinka.displayio.Group):
        for member in () if layer.hidden else layer:
            paint(canvas, member, box)
        return
    area, (left, top, right, bottom) = layer._current_area, box
    if area.x1 >= right or area.x2 <= left or area.y1 >= bottom or area.y2 <= top or layer.hidden:
        return
    if isinstance(layer, blinka.displayio.TileGrid):
        picture = _picture_of(layer)
        if picture.size != (size := (area.width(), area.height())):
            picture = picture.resize(size, Image.Resampling.NEAREST)
        canvas.paste(picture, (area.x1, area.y1), picture)
    elif any(colour := _colours(layer.pixel_shader)[4 * layer.color_index :][:4]):
        canvas.paste(tuple(colour[:3]), (area.x1, area.y1, area.x2, area.y2))


def _picture_of(grid: Any) -> Image.Image:
    bitmap, width, height = grid.bitmap, grid.tile_width, grid.tile_height
    size, stride = (bitmap.width, bitmap.height), 4 * bitmap._stride
    sheet = Image.frombytes("P", size, bytes(bitmap._data), "raw", "P", stride)
    picture = Image.new("P", (grid.width * width, grid.height * height))
    for place, tile in enumerate(grid._tiles):
        row, column = divmod(tile, bitmap.width // width)
        y, x = divmod(place, grid.width)
        corners = column * width, row * height, (column + 1) * width, (row + 1) * height
        picture.paste(sheet.crop(corners), (x * width, y * height))
    picture.putpalette(_colours(grid.pixel_shader)[:1024].ljust(1024, b"\0"), "RGBA")
    for wanted, turn in (
        (grid.flip_x, Image.Transpose.FLIP_LEFT_RIGHT),
        (grid.flip_y, Image.Transpose.FLIP_TOP_BOTTOM),
        (grid.transpose_xy, Image.Transpose.TRANSPOSE),
    ):
        if wanted:
            picture = picture.transpose(turn)
    return picture.convert("RGBA")


def _colours(palette: Any) -> bytes:
    """Red, green, blue and opacity, for each in turn."""
    return b"".join(
        bytes(4) if colour.transparent else _as_shown(colour.rgb888) for colour in palette._colors
    )


@lru_cache(maxsize=1024)
def _as_shown(rgb: int) -> bytes:
    """The wire carries five bits of red, six of green and five of blue."""
    red, green, blue = rgb.to_bytes(3)
    word = red >> 3 << 11 | green >> 2 << 5 | blue >> 3
    pixel = Image.frombytes("RGB", (1, 1), word.to_bytes(2, "little"), "raw", "BGR;16")
    return pixel.convert("RGBA").tobytes()
