"""The font: a BDF file, from which the board gets a strip of cells and the tables for it."""

import io
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from PIL import Image
from PIL.BdfFontFile import bdf_char

from chave.draw.letters import CELL, FIRST_BUTTON, FIRST_OTHER, FIRST_SPRITE, HEIGHT, SPRITES
from chave_desktop.editable import pictures
from chave_desktop.editable.reading import Slip, read_lines, spelt

PATH = f"{pictures.FOLDER}/font.bdf"
_ASCII, _BUTTONS = "".join(map(chr, range(32, FIRST_BUTTON))), "ⒶⒷⓈⓅ"
_ASCENT, _WIDEST = 9, 4 * CELL


class Glyph(NamedTuple):
    width: int  # It includes the gap after the letter.
    image: Image.Image


def read() -> dict[str, Glyph]:
    return dict(_parsed("\n".join(read_lines(PATH)).encode() + b"\n"))


@lru_cache(maxsize=2)
def _parsed(bdf: bytes) -> dict[str, Glyph]:
    file, glyphs = io.BytesIO(bdf), {}
    try:
        while found := bdf_char(file):
            _, code, ((width, _), box, _), image = found
            if 0 <= code <= 0xFFFF:
                glyphs[chr(code)] = _glyph(chr(code), width, box, image)
    except (KeyError, ValueError):
        line = file.getvalue().count(b"\n", 0, file.tell())
        raise Slip(PATH, f"line {line}", "the letter that ends here is not good BDF") from None
    for letter in _ASCII + _BUTTONS + SPRITES:
        if letter not in glyphs:
            raise Slip(PATH, "", f"it has no {spelt(letter)}")
    return glyphs


def files(glyphs: dict[str, Glyph], used: set[str]) -> dict[str, bytes]:
    """The board gets every symbol, but of the alphabets only the letters that are `used`."""
    others = [
        letter
        for letter in sorted(glyphs.keys() - set(_ASCII + _BUTTONS + SPRITES))
        if letter in used or not unicodedata.category(letter).startswith("L")
    ]
    cells = {letter: ord(letter) for letter in _ASCII}
    cells |= _deal(glyphs, list(_BUTTONS), FIRST_BUTTON, FIRST_OTHER)
    cells |= _deal(glyphs, others, FIRST_OTHER, FIRST_SPRITE)
    last = max(cells, key=cells.__getitem__)
    strip = Image.new("P", ((cells[last] + _cells_for(glyphs[last]) - 32) * CELL, HEIGHT))
    for letter, cell in cells.items():
        strip.paste(1, ((cell - 32) * CELL, 0), glyphs[letter].image)
    cells |= {letter: cell for cell, letter in enumerate(SPRITES, FIRST_SPRITE)}
    return {
        f"{pictures.BUILT}/font.bin": pictures.packed(strip, 1),
        f"{pictures.BUILT}/letters.bin": _tables(glyphs, cells),
    }


def _glyph(letter: str, width: int, box: tuple[int, ...], ink: Image.Image) -> Glyph:
    widest = CELL if letter in _ASCII else _WIDEST
    if not 1 <= width <= widest:
        raise Slip(PATH, spelt(letter), f"it is {width} pixels wide, and may be 1 to {widest}")
    image = Image.new("1", (max(1, width - 1), HEIGHT))
    image.paste(ink, (box[0], box[1] + _ASCENT))
    if image.histogram()[0] + sum(ink.histogram()[1:]) != image.width * image.height:
        room = (
            f"{_ASCENT} pixels above the baseline, {HEIGHT - _ASCENT} below and {width - 1} across"
        )
        raise Slip(PATH, spelt(letter), f"its ink must keep within {room}")
    return Glyph(width, image)


def _cells_for(glyph: Glyph) -> int:
    return -(-glyph.width // CELL)


def _deal(glyphs: dict[str, Glyph], letters: list[str], cell: int, end: int) -> dict[str, int]:
    cells = {}
    for letter in letters:
        cells[letter], cell = cell, cell + _cells_for(glyphs[letter])
        if cell > end:
            raise Slip(PATH, spelt(letter), "the board's font has no cell left for it")
    return cells


def _tables(glyphs: dict[str, Glyph], cells: dict[str, int]) -> bytes:
    """As `use_tables` in lib/chave/draw/letters.py takes them."""
    widths, spellings = bytearray(256), [b"   "] * 256
    for letter, cell in cells.items():
        widths[cell], spellings[cell] = glyphs[letter].width, letter.encode().ljust(3)
    return bytes(widths) + b"".join(spellings[FIRST_BUTTON:])
