"""A remark, a warning or a question, laid over the bottom of a screen."""

from chave.sprites import SIZE, YELLOW_FLAG
from chave.texts import say
from chave.theme import GOLD, SHADE, WHITE
from hardware.keys import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Action, Route, Screen

LINE = 10


class Note:
    def __init__(
        self,
        screen: "Screen",
        words: str,
        flag: bool,
        on_yes: "Action | None",
        on_no: "Action | None",
    ) -> None:
        self.screen = screen
        self.on_yes, self.on_no = on_yes, on_no
        display = screen.display
        below, display.layers = display.layers, display.overlay
        self.draw(words, flag)
        display.layers = below

    def on_key(self, key: str) -> "Route":
        if key not in (A, B):
            return None
        self.close()
        action = self.on_yes if key == A else self.on_no
        return action() if action else None

    def close(self) -> None:
        layers = self.screen.display.overlay
        while len(layers):
            layers.pop()
        self.screen.shown = None

    def draw(self, words: str, flag: bool) -> None:
        display = self.screen.display
        left, width = self.screen.note_span
        # The flag stands beside a wide note's words, and above a narrow one's.
        indent = SIZE + 4 if flag and width > 100 else 2
        lines = [""] if flag and indent == 2 else []
        lines += display.wrap(words, width - indent)
        if self.on_yes:
            lines.append(say("question.answer"))
        top = min(101, 125 - LINE * len(lines))
        if width < 100:
            top -= (top - 67) % LINE  # On the edge of one of the panel's lines, not across it.
        display.box(left, top, width, 128 - top, SHADE)
        display.box(left, top, width, 1, GOLD)
        if flag:
            self.screen.app.sprites.sprite(left + 1, top + 2, YELLOW_FLAG)
        for index, line in enumerate(lines):
            colour = GOLD if self.on_yes and index == len(lines) - 1 else WHITE
            display.text(left + indent, top + 2 + index * LINE, width - indent, colour).show(line)
