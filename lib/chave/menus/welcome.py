"""The first start: it asks for the language, and then offers the lessons."""

from chave import texts
from chave.context import Context
from chave.draw.canvas import Canvas
from chave.menus.carousel import ROWS_ON_A_CARD, Carousel, draw_logo
from chave.routes import Route
from chave.screen import Screen
from chave.texts import say
from hardware.keys import VERTICAL, A, B


class Welcome(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.items = texts.languages()
        self.selected = self.items.index(texts.language())
        self.names = [_own_name(language) for language in self.items]
        self.ring = _draw_page(self.canvas)
        self._show()

    def on_key(self, key: str) -> Route | None:
        if key == A:
            self.session.language = self.items[self.selected]
            self.context.apply_settings()
            return Route("offer")
        self.selected = (self.selected - VERTICAL.get(key, 0)) % len(self.items)
        self._show()
        return None

    def _show(self) -> None:
        first = max(0, self.selected + 1 - ROWS_ON_A_CARD)
        rows = [(name, (), "") for name in self.names[first : first + ROWS_ON_A_CARD]]
        self.ring.turn_to(0, say("welcome.language"), rows)
        self.ring.select(self.selected - first)


class Offer(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.ring = _draw_page(self.canvas)
        self.items, self.selected = ("learn", "menu"), 0
        rows = [(say("welcome." + item), (), "") for item in self.items]
        self.ring.turn_to(0, say("welcome.offer"), rows)
        self.ring.select(0)

    def on_key(self, key: str) -> Route | None:
        if key == A and self.items[self.selected] == "learn":
            return Route("briefing", 1)
        if key in VERTICAL:
            self.selected = 1 - self.selected
            self.ring.select(self.selected)
        return Route("menu") if key in (A, B) else None


def _draw_page(canvas: Canvas) -> Carousel:
    draw_logo(canvas)
    canvas.footer(say("welcome.keys"))
    return Carousel(canvas, 1)


def _own_name(language: str) -> str:
    current = texts.language()
    texts.use(language)
    name = say("settings.this_language")
    texts.use(current)
    return name
