"""The first start: it asks for the language, and then offers the lessons."""

from chave import texts
from chave.texts import say
from chave.ui import course, routes
from chave.ui.context import Context
from chave.ui.routes import Route
from chave.ui.screen import Screen
from chave.widgets.title import Cards, draw_logo
from hardware.keys import VERTICAL, A, B

_ROWS = 4  # A card has room for this many.


class Welcome(Screen):
    def __init__(self, context: Context, item: str) -> None:
        """`item` is the language under the cursor, or "learn" once one is chosen."""
        super().__init__(context)
        self.offering = item == "learn"
        self.items = ["learn", "menu"] if self.offering else texts.languages()
        self.selected = self.items.index(item or texts.language)
        first = max(0, self.selected + 1 - _ROWS)
        rows = [(self._name(each), (), "") for each in self.items[first : first + _ROWS]]
        draw_logo(self.canvas)
        self.ring = Cards(self.canvas, 1)
        self.ring.turn_to(0, say("welcome.offer" if self.offering else "welcome.language"), rows)
        self.ring.select(self.selected - first)
        self.canvas.footer(say("welcome.keys"))

    def on_key(self, key: str) -> Route | None:
        item = self.items[self.selected]
        if key in VERTICAL:
            self.selected = (self.selected - VERTICAL[key]) % len(self.items)
            if len(self.items) > _ROWS:
                return routes.welcome(self.items[self.selected])
            self.ring.select(self.selected)
        elif key == A and not self.offering:
            self.session.language, self.session.save_due = item, True
            self.context.apply_settings()
            return routes.welcome("learn")
        elif key == A:
            return course.start(1) if item == "learn" else routes.menu()
        return routes.menu() if key == B and self.offering else None

    def _name(self, item: str) -> str:
        """Each language gives its own name."""
        if self.offering:
            return say("welcome." + item)
        current = texts.language
        texts.use(item)
        name = say("settings.this_language")
        texts.use(current)
        return name
