"""An on-screen keyboard, with the Portuguese accents."""

from chave.texts import say
from chave.widgets.layout import Box, at, line
from chave.widgets.theme import GOLD, SLATE, WHITE
from hardware.keys import SIDEWAYS, VERTICAL, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.widgets.canvas import Canvas

# Both cases are written out: on the board, lower() knows only ASCII.
_CAPITALS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "ÁÀÂÃÇÉÊÍÓÔÕÚÜ", "0123456789.,!", "?-'\"&@#:()+*/")
_SMALL = ("abcdefghijklm", "nopqrstuvwxyz", "áàâãçéêíóôõúü") + _CAPITALS[3:]
_ACROSS, _PITCH = 13, 12
# The bottom row: each wide key, its first column and its number of columns.
_WIDE = (("shift", 0, 2), ("space", 2, 4), ("date", 6, 3), ("done", 9, 4))
_BOTTOM = len(_CAPITALS)


class Keyboard:
    def __init__(self, canvas: "Canvas", box: Box, on_done: bool) -> None:
        self.top = top = box.y
        self.row, self.column = (_BOTTOM, _WIDE[-1][1]) if on_done else (0, 0)
        self.lit = canvas.box(Box(0, 0, _PITCH, _PITCH), SLATE)
        self.rows = [canvas.text(line(box, row, _PITCH), WHITE) for row in range(_BOTTOM)]
        for name, first, width in _WIDE:
            x, y = 2 + first * _PITCH, top + _BOTTOM * _PITCH
            canvas.centred(at(x, y, width * _PITCH), GOLD, say(f"signature.{name}"))
        self.set_capitals(not on_done)
        self.light()

    def set_capitals(self, upper: bool) -> None:
        self.letters = _CAPITALS if upper else _SMALL
        for text, letters in zip(self.rows, self.letters):
            text.show(letters, _PITCH)

    def press(self, key: str) -> str | None:
        """A on a key gives its letter, or "date" or "done"."""
        name, first, width = self.current()
        if key in VERTICAL:
            self.row = (self.row - VERTICAL[key]) % (_BOTTOM + 1)
        elif key in SIDEWAYS:
            self.column = (first + width if SIDEWAYS[key] > 0 else first - 1) % _ACROSS
        elif key == A and name == "shift":
            self.set_capitals(self.letters is _SMALL)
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
        self.lit.x, self.lit.y = 2 + first * _PITCH, self.top + self.row * _PITCH
        self.lit.width = width * _PITCH
