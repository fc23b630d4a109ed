"""Redraws the font's four buttons, for a board that has other letters printed on its own."""

from bitmaptools import blit

from chave.draw.letters import CELL, HEIGHT, WIDTHS, cells
from chave.draw.sprites import Sprites, load
from hardware.keys import SELECT, START, A, B

_WIDTH = 2 * CELL  # The picture has a round button for each capital letter, this far apart.


def relabel(sprites: Sprites, labels: dict[str, str]) -> None:
    signs, buttons = {A: "Ⓐ", B: "Ⓑ", START: "Ⓟ", SELECT: "Ⓢ"}, load("buttons")
    for key, letter in labels.items():
        cell, left = cells(signs[key].encode())[0], (ord(letter) - ord("A")) * _WIDTH
        x = (cell - 32) * CELL
        blit(sprites.font, buttons, x, 0, x1=left, y1=0, x2=left + _WIDTH, y2=HEIGHT)
        WIDTHS[cell] = 10
