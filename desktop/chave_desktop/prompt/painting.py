"""Pegs in colour on a terminal, and as plain text anywhere else."""

import os
import sys
from collections.abc import Sequence
from itertools import chain, product

import click
from PIL import Image, ImageColor

from chave.draw import theme
from chave_desktop.prompt.notation import Notation

# The 256-colour set, which more terminals have than 24-bit colour, holds a cube of these levels.
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)
_CUBE_START = 16
_CUBE = Image.new("P", (1, 1))
_CUBE.putpalette(bytes(chain.from_iterable(product(_CUBE_LEVELS, repeat=3))))


def paint(notation: Notation, code: Sequence[int]) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return notation.text(code)
    return "".join(_paint_peg(notation, peg) for peg in code)


def _paint_peg(notation: Notation, peg: int) -> str:
    face = f" {notation.faces[peg]} "
    if not peg:
        return face
    red, green, blue = _shade(notation.variant.palette[peg - 1])
    ink = 0 if 0.3 * red + 0.6 * green + 0.1 * blue > 128 else 255
    return click.style(face, fg=_nearest(ink, ink, ink), bg=_nearest(red, green, blue), bold=True)


def _shade(colour: str) -> Sequence[int]:
    """A colour that the board lacks has the web's name for it as its key."""
    return theme.PEGS[colour].to_bytes(3) if colour in theme.PEGS else ImageColor.getrgb(colour)


def _nearest(red: int, green: int, blue: int) -> int:
    pixel = Image.new("RGB", (1, 1), (red, green, blue))
    return _CUBE_START + pixel.quantize(palette=_CUBE).tobytes()[0]
