"""A remark, a warning or a question, laid over the bottom of a screen."""

from chave.sprites import SIZE, YELLOW_FLAG
from chave.texts import say
from chave.theme import GOLD, SHADE, WHITE
from hardware.keys import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Action, Mode, Route, Screen

_LINE = 10


class Note:
    def __init__(
        self,
        screen: "Screen",
        words: str,
        flag: bool,
        on_yes: "Action | None",
        on_no: "Action | None",
    ) -> None:
        if isinstance(screen.mode, Note):
            screen.mode.close()
        self._screen = screen
        self._on_yes, self._on_no = on_yes, on_no
        self._under: Mode | None = screen.mode
        self._layers_under = len(screen.display.layers)
        self.holds: tuple[str, ...] = () if on_yes else (screen.mode or screen).holds
        self._draw(words, flag)

    def on_key(self, key: str) -> "Route":
        if not self._on_yes:
            self.close()
            return self._screen.press(key)  # A remark costs no press.
        if key not in (A, B):
            return None
        self.close()
        action = self._on_yes if key == A else self._on_no
        return action() if action else None

    def close(self) -> None:
        layers = self._screen.display.layers
        while len(layers) > self._layers_under:
            layers.pop()
        self._screen.mode = self._under

    def _draw(self, words: str, flag: bool) -> None:
        display = self._screen.display
        left, width = self._screen.note_span
        # The flag stands beside a wide note's words, and above a narrow one's.
        indent = SIZE + 4 if flag and width > 100 else 2
        lines = [""] if flag and indent == 2 else []
        lines += display.wrap(words, width - indent)
        if self._on_yes:
            lines.append(say("note.answer"))
        top = min(102, 124 - _LINE * len(lines))
        display.box(left, top, width, 128 - top, SHADE)
        display.box(left, top, width, 1, GOLD)
        if flag:
            self._screen.app.sprites.sprite(left + 1, top + 2, YELLOW_FLAG)
        for index, line in enumerate(lines):
            colour = GOLD if self._on_yes and index == len(lines) - 1 else WHITE
            display.text(left + indent, top + 3 + index * _LINE, width - indent, colour).show(line)
