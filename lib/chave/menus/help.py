"""The controls, and each game's rule with an example that the rules themselves mark."""

from chave.context import Context
from chave.draw.canvas import Canvas
from chave.draw.layout import BODY, LINE, Box, line
from chave.draw.letters import wrap
from chave.draw.text import RIGHT
from chave.draw.theme import BRONZE, DARK
from chave.routes import Route
from chave.screen import Screen
from chave.texts import names, say
from hardware.keys import SIDEWAYS, START, A, B
from rules.variants import VARIANTS

_PAGES = ("row", "more", "classic", "codebreaker", "cores", "logik", "learn", "stars", "lights")
# A page's example is a level, a secret and a guess.
_EXAMPLES = {
    "classic": ("classic", (1, 2, 3, 4), (1, 3, 5, 6)),
    "codebreaker": ("codebreaker-easy", (1, 2, 3, 4), (1, 1, 2, 2)),
    "cores": ("cores-1", (3, 1, 2, 3), (1, 1, 1, 4)),
}


class Help(Screen):
    patient = True

    def __init__(self, context: Context, back: Route, page: str = "row") -> None:
        """A game that has no page of its own is marked as Classic is."""
        super().__init__(context)
        page = page if page in _PAGES else "classic"
        self.back, self.page, canvas = back, _PAGES.index(page), self.canvas
        if page == "lights":
            count = context.device.lights.count
            page = "flags" if not count else "strip" if count > 5 else page
        canvas.page(say(f"help_{page}.title"), say("help_page.keys", self.page + 1, len(_PAGES)))
        if page in ("row", "more"):
            _draw_controls(canvas, say(f"help_{page}.words"))
        else:
            canvas.body(say(f"help_{page}.words"))
        if page in _EXAMPLES:
            level, secret, guess = _EXAMPLES[page]
            canvas.sprites.paint(VARIANTS[level].palette)
            marks = names.drawn(VARIANTS[level].score(secret, guess))
            words = say("help_page.example", names.pegs(secret), names.pegs(guess), marks)
            lines = words.split("\n")
            for number, each in enumerate(lines, -len(lines)):  # They end at the page's bottom.
                canvas.write(line(Box(BODY.x, 113, BODY.width, 11), number, 12), BRONZE, each)

    def on_key(self, key: str) -> Route | None:
        if key in (B, START):
            return self.back
        step = 1 if key == A else SIDEWAYS.get(key)
        return Route("help", self.back, _PAGES[(self.page + step) % len(_PAGES)]) if step else None


def _draw_controls(canvas: Canvas, words: str) -> None:
    """Each line is a button, " : " and what it does."""
    y = BODY.y
    for each in words.split("\n"):
        button, _, meaning = each.partition(" : ")
        canvas.write(Box(3, y, 52, 11), BRONZE, button, RIGHT)
        lines = wrap(meaning, 95)
        canvas.paragraph(Box(60, y, 95, 0), DARK, lines)
        y += LINE * len(lines) + 1
