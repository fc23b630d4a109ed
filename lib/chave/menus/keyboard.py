"""An on-screen keyboard, with the Portuguese accents, under the words typed on it."""

from chave.draw.canvas import Canvas
from chave.draw.layout import Box, line
from chave.draw.letters import WIDTHS, cells, width_of
from chave.draw.text import CENTRE
from chave.draw.theme import DARK, GOLD, GREY, LIT, WHITE
from chave.texts import say
from hardware.keys import SIDEWAYS, VERTICAL, A

PAGE = Box(1, 39, 158, 75)
# Both cases are written out: on the board, lower() knows only ASCII.
_CAPITALS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "ÁÀÂÃÇÉÊÍÓÔÕÚÜ", "0123456789.,!", "?-'\"&@#:()+*/")
_SMALL = ("abcdefghijklm", "nopqrstuvwxyz", "áàâãçéêíóôõúü") + _CAPITALS[3:]
_ACROSS, _PITCH, _TOP = 13, 12, 41
# The bottom row: each wide key, its first column and its number of columns.
_WIDE = (("shift", 0, 1), ("space", 1, 3), ("date", 4, 2), ("cancel", 6, 4), ("done", 10, 3))
_BOTTOM = len(_CAPITALS)


class Keyboard:
    def __init__(self, canvas: Canvas, on_done: bool) -> None:
        self.row, self.column = (_BOTTOM, _WIDE[-1][1]) if on_done else (0, 0)
        self.lines = [canvas.text(line(Box(3, 15, 155, 11), row, 11), WHITE) for row in (0, 1)]
        self.invitation = canvas.text(Box(10, 15, 146, 11), GREY)
        self.lit = canvas.box(Box(0, 0, _PITCH, 11), GOLD)
        keys = Box(2, _TOP, 156, 11)
        self.rows = [canvas.text(line(keys, row, _PITCH), DARK) for row in range(_BOTTOM)]
        for name, first, width in _WIDE:
            box = Box(2 + first * _PITCH, _TOP + _BOTTOM * _PITCH, width * _PITCH, 11)
            canvas.write(box, LIT, say(f"signature.{name}"), CENTRE)
        self.set_capitals(not on_done)
        self.light()

    def show(self, typed: str) -> None:
        self.invitation.show("" if typed else say("signature.invitation"))
        for text, words in zip(self.lines, two_lines(typed + "_", 155)):
            text.show(words)

    def set_capitals(self, upper: bool) -> None:
        self.letters = _CAPITALS if upper else _SMALL
        for text, letters in zip(self.rows, self.letters):
            text.spacing = _PITCH
            text.show(letters)

    def press(self, key: str) -> str | None:
        """A on a key gives its letter, or "date", "cancel" or "done"."""
        name, first, width = self.current()
        if key in VERTICAL:
            self.row = (self.row - VERTICAL[key]) % (_BOTTOM + 1)
        elif key in SIDEWAYS:
            self.column = (first + width if SIDEWAYS[key] > 0 else first - 1) % _ACROSS
        elif key == A and name == "shift":
            self.set_capitals(self.letters == _SMALL)
        elif key == A:
            return " " if name == "space" else name
        self.light()
        return None

    def current(self) -> tuple[str, int, int]:
        if self.row < _BOTTOM:
            return self.letters[self.row][self.column], self.column, 1
        return [key for key in _WIDE if key[1] <= self.column][-1]

    def light(self) -> None:
        _, first, width = self.current()
        self.lit.x, self.lit.y = 2 + first * _PITCH, _TOP + self.row * _PITCH
        self.lit.width = width * _PITCH


def letters_that_fit(words: str, width: int) -> int:
    for count, cell in enumerate(cells(words.encode())):
        width -= WIDTHS[cell]
        if width < -1:
            return count
    return len(words)


def two_lines(name: str, width: int) -> tuple[str, str]:
    """Splits a name at a space if both halves then fit, or else where the line is full."""
    full = letters_that_fit(name, width)
    space = name.rfind(" ", 0, full) + 1
    if full < len(name) and space and width_of(name[space:]) <= width:
        full = space
    return name[:full], name[full:]
