"""The screen's controller, in the one orientation and colour depth that the board sets."""

import struct

from PIL import Image

WIDTH, HEIGHT = 160, 128
_COLUMNS, _ROWS, _WRITE = 0x2A, 0x2B, 0x2C


class St7735:
    def __init__(self) -> None:
        self.pixels = bytearray(2 * WIDTH * HEIGHT)
        self._command = self._written = 0
        self._arguments = {_COLUMNS: b"", _ROWS: b""}

    def command(self, command: int) -> None:
        self._command, self._written = command, 0
        self._arguments[command] = b""

    def data(self, data: bytes) -> None:
        if self._command != _WRITE:
            self._arguments[self._command] = self._arguments.get(self._command, b"") + data
            return
        left, right = struct.unpack(">HH", self._arguments[_COLUMNS])
        top, _ = struct.unpack(">HH", self._arguments[_ROWS])
        width = 2 * (right + 1 - left)
        while data:
            row, column = divmod(self._written, width)
            piece, data = data[: width - column], data[width - column :]
            start = 2 * ((top + row) * WIDTH + left) + column
            self.pixels[start : start + len(piece)] = piece
            self._written += len(piece)

    def picture(self) -> Image.Image:
        return picture_of(bytes(self.pixels))


def picture_of(pixels: bytes) -> Image.Image:
    swapped = bytearray(len(pixels))
    swapped[0::2], swapped[1::2] = pixels[1::2], pixels[0::2]  # The wire is big-endian.
    return Image.frombytes("RGB", (WIDTH, HEIGHT), bytes(swapped), "raw", "BGR;16")
