"""Which cell of font.txt each letter is drawn in, and how wide it is."""

# An ASCII letter's cell is its code. These follow from 127, each padded to three bytes, and a blank
# is the rest of a wide picture: Ⓢ is Select and Ⓟ is Start.
OTHERS = (
    "…á à â ã ç é ê í ó ô õ ú ü ◀▶· "
    "Á À Â Ã Ç É Ê Í Ó Ô Õ Ú Ü ↕✓→"
    "Ⓐ   Ⓑ   Ⓢ      Ⓟ         ↔   ⇧º    "
    "₀₁₂₃₄₅₆₇₈₉▲▼            "  # The blanks hold a wide m and a wide w.
    "①②③④⑤⑥⑦⑧⑨⑩●○★☆♨"
).encode()
HEIGHT, CELL, ACROSS = 11, 6, 16  # The sheet starts with the space, at cell 32.
FIRST_BUTTON, LAST_BUTTON = 160, 170
PICTURES = 192  # From here on a letter is a sprite, and the font only leaves room for it.

# Each cell's width with the gap after it, as a base-36 digit: a line here for each row of cells.
WIDTHS = bytes(32) + bytes(
    [
        digit - (48 if digit < 97 else 87)
        for digit in b"3246666233463424"
        b"5555555555234545"
        b"6666655664565666"
        b"6666666666634345"
        b"3555554552353655"
        b"5545456655542456"
        b"5555555355555442"
        b"6666655466666666"
        b"a3a3g33o33383643"
        b"4444444444668383"
        b"bbbbbbbbbb9977a"
    ]
)


def cells(data: bytes, bold: bool = False) -> bytes:
    """Takes UTF-8, since walking a string interns each letter. One that the font lacks is "?"."""
    if bold:  # Drawn twice, the usual m and w would be blots.
        return cells(data).replace(b"m", b"\xbc").replace(b"w", b"\xbe")
    if not data or max(data) < 0x80:
        return data
    found, start = bytearray(), 0
    for byte in data:
        if byte < 0x80:
            found.append(byte)
        elif byte >= 0xC0:
            place = OTHERS.find(data[start : start + (2 if byte < 0xE0 else 3)])
            found.append(ord("?") if place < 0 else 127 + place // 3)
        start += 1  # noqa: SIM113 (enumerate would make a tuple for each byte)
    return bytes(found)


def span(line: bytes, bold: bool = False) -> int:
    """The width of some cells. The gap after the last doesn't count."""
    width = -1
    for cell in line:
        width += WIDTHS[cell]
    return max(0, width + bold * len(line))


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
