"""An on-screen keyboard, with the Portuguese accents."""

from chave.texts import say
from chave.theme import GOLD, SLATE, WHITE
from hardware.keys import SIDEWAYS, VERTICAL, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Screen

# Both cases are written out: on the board, lower() knows only ASCII.
_CAPITALS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "ÁÀÂÃÇÉÊÍÓÔÕÚÜ", "0123456789.,!", "?-'\"&@#:()+*/")
_SMALL = ("abcdefghijklm", "nopqrstuvwxyz", "áàâãçéêíóôõúü") + _CAPITALS[3:]
_COLUMNS, _PITCH = 13, 12
# The bottom row: each wide key, its first column and its number of columns.
_WIDE = (("shift", 0, 2), ("space", 2, 4), ("date", 6, 3), ("done", 9, 4))
_BOTTOM = len(_CAPITALS)


class Keyboard:
    def __init__(self, screen: "Screen", top: int, on_done: bool) -> None:
        display = screen.display
        self._top = top
        self._row, self._column = (_BOTTOM, _WIDE[-1][1]) if on_done else (0, 0)
        self._lit = display.box(0, 0, _PITCH, _PITCH, SLATE)
        self._rows = [display.text(2, top + row * _PITCH, 156, WHITE) for row in range(_BOTTOM)]
        for name, first, columns in _WIDE:
            x, y = 2 + first * _PITCH, top + _BOTTOM * _PITCH
            display.text(x, y, columns * _PITCH, GOLD, display.CENTRE).show(say("sign." + name))
        self.set_capitals(not on_done)
        self._light()

    def set_capitals(self, capitals: bool) -> None:
        self._letters = _CAPITALS if capitals else _SMALL
        for text, letters in zip(self._rows, self._letters):
            text.show(letters, _PITCH)

    def press(self, key: str) -> str | None:
        """A on a key gives its letter, or "date" or "done"."""
        name, first, columns = self._key()
        if key in VERTICAL:
            self._row = (self._row - VERTICAL[key]) % (_BOTTOM + 1)
        elif key in SIDEWAYS:
            self._column = (first + columns if SIDEWAYS[key] > 0 else first - 1) % _COLUMNS
        elif key == A and name == "shift":
            self.set_capitals(self._letters is _SMALL)
        elif key == A:
            return " " if name == "space" else name
        self._light()
        return None

    def _key(self) -> tuple[str, int, int]:
        if self._row < _BOTTOM:
            return self._letters[self._row][self._column], self._column, 1
        return [key for key in _WIDE if key[1] <= self._column][-1]

    def _light(self) -> None:
        _, first, columns = self._key()
        self._lit.x, self._lit.y = 2 + first * _PITCH, self._top + self._row * _PITCH
        self._lit.width = columns * _PITCH
