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


class View(Screen):
    def __init__(self, app: "App", back: "Route" = "menu", page: int = 0) -> None:
        super().__init__(app)
        self.back, self.page = back, page
        name, example = _PAGES[page]
        heading(self.display, say(f"help_{name}.title"))
        words = say(f"help_{name}.words")
        if " : " in words:
            self.table(words)
        else:
            paragraph(self.display, words, 3, 16, 154, WHITE)
        if example:
            self.example(*example)
        footer(self.display, say("help_page.keys", page + 1, len(_PAGES)))

    def on_key(self, key: str) -> "Route":
        if key in (B, START):
            return self.back
        step = 1 if key == A else SIDEWAYS.get(key)
        return ("help", self.back, (self.page + step) % len(_PAGES)) if step else None

    def table(self, words: str) -> None:
        y = 17
        for line in words.split("\n"):
            button, text = line.split(" : ")
            self.display.text(0, y, 52, GOLD, self.display.RIGHT).show(button)
            y = paragraph(self.display, text, 57, y, 102, WHITE) + 2

    def example(
        self, secret: tuple[int, ...], guess: tuple[int, ...], levels: tuple[str, ...]
    ) -> None:
        display, sprites = self.display, self.app.sprites
        sprites.paint(VARIANTS[levels[0]].palette, self.session.settings)
        y, right = 105 - 11 * len(levels), 4 + 11 * len(secret)
        display.box(2, y - 1, right + 15, 12, SHADE)
        display.box(2, y + 11, right + 15, 11 * len(levels), SLATE)
        sprites.row(3, y, secret)
        display.text(right + 21, y, 78, GOLD).show(say("help_page.secret"))
        for level in levels:
            y += 11
            variant = VARIANTS[level]
            marks = variant.score(secret, guess)
            sprites.row(3, y, guess)
            MarkColumn(self, right, y, len(guess)).show(0, marks)
            words = say("help_page.marks", marks[0], marks[1], say(f"game_rule.{variant.whites}"))
            display.text(right + 21, y, 138 - right, GOLD).show(words)
