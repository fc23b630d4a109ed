"""The controls, and each game's rule with an example that the rules themselves mark."""

from chave.texts import say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.figures import draw_controls, draw_example
from chave.widgets.theme import WHITE
from hardware.keys import SIDEWAYS, START, A, B
from rules.variants import VARIANTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route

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
    def __init__(self, context: "Context", back: "Route", page: int) -> None:
        super().__init__(context)
        self.back, self.page = back, page
        name, example = _PAGES[page]
        self.canvas.heading(say(f"help_{name}.title"))
        words = say(f"help_{name}.words")
        if " : " in words:
            draw_controls(self.canvas, words)
        else:
            self.canvas.paragraph(layout.HELP_WORDS, words, WHITE)
        if example:
            secret, guess, levels = example
            draw_example(self.canvas, secret, guess, [VARIANTS[level] for level in levels])
        self.canvas.footer(say("help_page.keys", page + 1, len(_PAGES)))

    def on_key(self, key: str) -> "Route | None":
        if key in (B, START):
            return self.back
        step = 1 if key == A else SIDEWAYS.get(key)
        return routes.help(self.back, (self.page + step) % len(_PAGES)) if step else None
