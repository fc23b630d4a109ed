"""The pictures: PNG files, of a fixed size and in fixed colours."""

import struct
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from chave_desktop import source
from chave_desktop.editable.reading import Slip

FOLDER, BUILT = "lib/chave/art", "lib/chave/draw"

# Each colour stands for a place in one of the game's palettes, counting from 1. These are how the
# pictures are drawn in an editor, and stay the same when theme.py changes what the game shows.
PEGS = (
    0xF03030, 0xF8E838, 0x3070F8, 0xF89018, 0xA038D8, 0x28C060, 0x885020, 0x000000, 0xF8A8D0,
    0x50F0E8, 0xF8FCF8, 0xF8C838, 0xC88018, 0x98A4D0, 0x404C80,
)  # fmt: skip
MARKS = (0x000000, 0xF8FCF8, 0xD8B880, 0xA88850, 0x080818)


class Picture(NamedTuple):
    name: str
    size: tuple[int, int]
    colours: tuple[int, ...]
    tile: tuple[int, int] = (1, 1)
    marks: tuple[int, ...] = ()  # These tiles are in the marks' colours.

    def colours_at(self, x: int, y: int) -> tuple[int, ...]:
        width, height = self.tile
        tile = y // height * (self.size[0] // width) + x // width
        return MARKS if tile in self.marks else self.colours


PICTURES = (
    Picture("sprites", (72, 88), PEGS, (12, 11), (3, 4, 5, 36, 37)),
    Picture("big-pegs", (32, 160), PEGS, (16, 16), (3, 4, 5)),
    Picture("big-cores", (32, 160), PEGS, (16, 16), (3, 4, 5)),
    Picture("duel-pegs", (60, 40), PEGS, (10, 10), (3, 4, 5)),
    Picture("logo", (128, 40), (0xF8C838, 0x985810, 0xF8F0D0)),
    Picture("stars", (40, 19), (0xF8C838, 0x985810, 0x98A4D0)),
    Picture("rays", (80, 52), (0x283058,)),
    Picture("buttons", (312, 11), (0xF8C838,)),
)


def files() -> dict[str, bytes]:
    return {
        f"{BUILT}/{picture.name}.bin": packed(_read(picture), len(picture.colours).bit_length())
        for picture in PICTURES
    }


def packed(image: Image.Image, bits: int) -> bytes:
    """As `load` in lib/chave/draw/sprites.py reads it."""
    return struct.pack(">HBB", *image.size, bits) + image.tobytes("raw", f"P;{bits}")


def _read(picture: Picture) -> Image.Image:
    path = f"{FOLDER}/{picture.name}.png"
    try:
        with Image.open(source.ROOT / path) as image:
            if image.size != picture.size:
                cause = "it must be {} x {} pixels, and is {} x {}"
                raise Slip(path, "", cause.format(*picture.size, *image.size))
            pixels = image.convert("RGBA").tobytes()
    except (OSError, Image.DecompressionBombError) as error:
        cause = getattr(error, "strerror", None) or "this can't be read as a PNG"
        raise Slip(path, "", cause) from None
    return Image.frombytes("P", picture.size, _places(path, picture, pixels))


@lru_cache(maxsize=2 * len(PICTURES))
def _places(path: str, picture: Picture, pixels: bytes) -> bytes:
    places = bytearray()
    for number, (pixel,) in enumerate(struct.iter_unpack(">I", pixels)):
        y, x = divmod(number, picture.size[0])
        try:
            places.append(_place(pixel, picture.colours_at(x, y)))
        except ValueError as fault:
            raise Slip(path, f"x {x}, y {y}", str(fault)) from None
    return bytes(places)


def _place(pixel: int, colours: tuple[int, ...]) -> int:
    colour, opacity = divmod(pixel, 256)
    if not opacity:
        return 0
    if opacity < 255:
        raise ValueError("this pixel is partly transparent")
    if colour not in colours:
        allowed = ", ".join(f"#{each:06X}" for each in colours)
        raise ValueError(f"this pixel is #{colour:06X}, and must be transparent or {allowed}")
    return 1 + colours.index(colour)
