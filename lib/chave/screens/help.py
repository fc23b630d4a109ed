"""The controls, and each game's rule with an example that the rules themselves mark."""

from chave.screen import Screen
from chave.texts import say
from chave.theme import GOLD, SHADE, SLATE, WHITE
from chave.widgets.marks import MarkColumn
from chave.widgets.words import footer, heading, paragraph
from hardware.keys import SIDEWAYS, START, A, B
from rules.variants import VARIANTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route

# A page, and its example if it has one: a secret, a guess, and the levels that mark it.
_PAGES = (
    ("row", None),
    ("more", None),
    ("classic", ((3, 6, 3, 2), (3, 5, 2, 6), ("classic",))),
    ("codebreaker", ((1, 2, 3, 4), (1, 1, 0, 2), ("codebreaker-easy",))),
    ("cores", ((3, 1, 2, 3), (1, 1, 1, 4), ("cores-1", "classic"))),
    ("logik", ((3, 6, 6, 1, 4), (6, 6, 2, 3, 3), ("logik",))),
    ("lights", None),
)


class Help(Screen):
    def __init__(self, app: "App", back: "Route" = "menu", page: int = 0) -> None:
        super().__init__(app)
        self._back, self._page = back, page
        name, example = _PAGES[page]
        heading(self.display, say(f"help_{name}.title"))
        words = say(f"help_{name}.words")
        if " : " in words:
            self._list_controls(words)
        else:
            paragraph(self.display, words, 3, 16, 154, WHITE)
        if example:
            self._show_example(*example)
        footer(self.display, say("help.keys", page + 1, len(_PAGES)))

    def on_key(self, key: str) -> "Route":
        if key in (B, START):
            return self._back
        step = 1 if key == A else SIDEWAYS.get(key)
        return ("help", self._back, (self._page + step) % len(_PAGES)) if step else None

    def _list_controls(self, words: str) -> None:
        y = 17
        for line in words.split("\n"):
            button, meaning = line.split(" : ")
            self.display.text(0, y, 52, GOLD, self.display.RIGHT).show(button)
            y = paragraph(self.display, meaning, 57, y, 102, WHITE) + 2

    def _show_example(
        self, secret: tuple[int, ...], guess: tuple[int, ...], levels: tuple[str, ...]
    ) -> None:
        display, sprites = self.display, self.app.sprites
        sprites.dress(VARIANTS[levels[0]].palette, self.session.settings)
        y, marks_x = 105 - 11 * len(levels), 4 + 11 * len(secret)
        display.box(2, y - 1, marks_x + 15, 12, SHADE)
        display.box(2, y + 11, marks_x + 15, 11 * len(levels), SLATE)
        sprites.row(3, y, secret)
        display.text(marks_x + 21, y, 78, GOLD).show(say("help.secret"))
        for level in levels:
            y += 11
            variant = VARIANTS[level]
            marks = variant.score(secret, guess)
            sprites.row(3, y, guess)
            MarkColumn(self, marks_x, y, len(guess)).show(0, marks)
            rule = say("rule." + variant.whites)
            display.text(marks_x + 21, y, 138 - marks_x, GOLD).show(
                say("help.marks", marks[0], marks[1], rule)
            )
