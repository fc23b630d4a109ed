"""Which cell of the font each letter is drawn in, and how wide it is.

The build makes the tables from art/font.bdf. An ASCII letter's cell is its code.
"""

HEIGHT, CELL = 11, 6  # The font is a strip of cells that starts with the space.
# The buttons come first, and then the other letters. A wide one takes several cells.
FIRST_BUTTON, FIRST_OTHER = 127, 140
# From here on a letter is a sprite, and the font only leaves room for it.
FIRST_SPRITE, SPRITES = 241, "①②③④⑤⑥⑦⑧⑨⑩●○★☆♨"

_WIDE_M, _WIDE_W = "ｍ".encode(), "ｗ".encode()

WIDTHS = bytearray(256)  # Each includes the gap after it.
_LETTERS = bytearray(3 * (256 - FIRST_BUTTON))  # They are in UTF-8, each padded to three bytes.


def use_tables(tables: bytes) -> None:
    WIDTHS[:], _LETTERS[:] = tables[: len(WIDTHS)], tables[len(WIDTHS) :]


def cells(data: bytes, bold: bool = False) -> bytes:
    """Takes UTF-8, since walking a string interns each letter. One that the font lacks is "?"."""
    if bold:  # Drawn twice, the usual m and w would be blots.
        data = data.replace(b"m", _WIDE_M).replace(b"w", _WIDE_W)
    if not data or max(data) < 0x80:
        return data
    found, start = bytearray(), 0
    for byte in data:
        if byte < 0x80:
            found.append(byte)
        elif byte >= 0xC0:
            place = _LETTERS.find(data[start : start + (2 if byte < 0xE0 else 3)])
            found.append(ord("?") if place < 0 else FIRST_BUTTON + place // 3)
        start += 1  # noqa: SIM113 (enumerate would make a tuple for each byte)
    return bytes(found)


def tiny(words: str) -> str:
    """The same digits, in the font's smallest size."""
    return "".join([chr(ord("₀") + byte - 48 if byte >= 48 else byte) for byte in words.encode()])


def span(line: bytes, bold: bool = False) -> int:
    """The width of some cells. The gap after the last doesn't count."""
    width, widths = -1, WIDTHS  # A global is slow to look up on the board.
    for cell in line:
        width += widths[cell]
    return max(0, width + len(line) if bold else width)


def width_of(words: str, bold: bool = False) -> int:
    return span(cells(words.encode(), bold), bold)


def wrap(words: str, width: int) -> list[bytes]:
    """Breaks lines at spaces. They come as UTF-8, since strings are slow to make on the board."""
    lines, space = [], WIDTHS[ord(" ")] + 1
    for paragraph in words.encode().split(b"\n"):
        room = -1
        for word in paragraph.split(b" "):
            needed = span(cells(word))
            if room < space + needed:
                lines.append(word)
                room = width - needed
            else:
                lines[-1] += b" " + word
                room -= space + needed
    return lines
