"""Words that lie over a screen until the next key."""

from chave.context import Context
from chave.draw.layout import SCREEN
from chave.draw.scene import draw_bar, draw_card, draw_sign
from chave.routes import Route
from chave.texts import say
from hardware.keys import HOLD_A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Action = Callable[[], Route | None]


class Card:
    def __init__(self, context: Context, on_card: "Callable[[int], None]") -> None:
        self._context, self._on_card = context, on_card
        self._words = self._keys = ""  # They are still to be drawn.
        self._flag = self.is_open = False
        self.on_yes: Action | None = None  # With this, the card is a question.

    def remark(self, words: str) -> None:
        self._words, self._keys, self._flag, self.is_open = words, "", False, True

    def warn(self, words: str) -> None:
        self.remark(words)
        self._flag = True
        self._context.signals.cue("refusal")

    def ask(self, words: str, on_yes: "Action", keys: str = "question.answer") -> None:
        self.remark(words)
        self._keys, self._flag, self.on_yes = say(keys), True, on_yes

    def answer(self, key: str) -> Route | None:
        """Only a hold says yes, so that no run of taps can answer its own question."""
        on_yes, self.on_yes = self.on_yes, None
        self.close()
        return on_yes() if on_yes and key == HOLD_A else None

    def on_hold(self, percent: int) -> None:
        self._bar.show(percent)

    def draw(self) -> bool:
        """Says whether there was anything to draw."""
        if not self._words:
            return False
        canvas, words, self._words = self._context.scene.cards, self._words, ""
        canvas.erase_card()
        self._on_card(draw_card(canvas, words, self._keys))
        if self._flag:
            draw_sign(canvas)
        if self._keys:
            self._bar = draw_bar(canvas)
        return True

    def close(self) -> None:
        if self.is_open:
            self.is_open, self._words = False, ""
            self._context.scene.cards.erase_card()
            self._on_card(SCREEN.height)
