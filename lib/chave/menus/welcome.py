"""The first start: it asks for the language, and then offers the lessons."""

from chave import texts
from chave.context import Context
from chave.menus.carousel import ROWS_ON_A_CARD, Carousel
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
        self.ring = Carousel(self.canvas, 1, say("welcome.keys"))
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
        in_view = self.names[first : first + ROWS_ON_A_CARD]
        self.ring.turn_to(0, say("welcome.language"), [(name, [], "") for name in in_view])
        self.ring.select(self.selected - first)


class Offer(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.ring = Carousel(self.canvas, 1, say("welcome.keys"))
        self.items, self.selected = ("learn", "menu"), 0
        names = [say("welcome." + item) for item in self.items]
        self.ring.turn_to(0, say("welcome.offer"), [(name, [], "") for name in names])
        self.ring.select(0)

    def on_key(self, key: str) -> Route | None:
        if key == A and self.items[self.selected] == "learn":
            return Route("briefing", 1)
        if key in VERTICAL:
            self.selected = 1 - self.selected
            self.ring.select(self.selected)
        return Route("menu") if key in (A, B) else None


def _own_name(language: str) -> str:
    current = texts.language()
    texts.use(language)
    name = say("settings.this_language")
    texts.use(current)
    return name
