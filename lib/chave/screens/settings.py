"""The settings."""

from chave import texts
from chave.session import SETTINGS
from chave.texts import say
from chave.theme import SLATE
from chave.widgets.listing import Listing
from chave.widgets.marks import MarkColumn
from chave.widgets.words import heading
from rules.variants import STANDARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route

# Stepping through a setting's values is one write, not one for each step.
_IDLE_MS = 1000
_VALUES = {name: values for name, values, _ in SETTINGS}
_SCREENS = ["selftest", "restore"]


class View(Listing):
    def __init__(self, app: "App", back: "Route" = "menu", item: str = "language") -> None:
        super().__init__(app)
        self.back = back
        self.unsaved = item == "language"  # Choosing a language opens this screen afresh.
        heading(self.display, say("first_menu.settings"))
        app.sprites.paint(STANDARD, self.session.settings)
        self.display.box(100, 1, 48, 12, SLATE)
        app.sprites.row(101, 2, (1, 2, 3))
        MarkColumn(self, 136, 1, 4).show(0, (2, 2))
        items = ["language"] + [row[0] for row in SETTINGS] + _SCREENS
        self.fill(items, items.index(item))

    def describe(self, item: str) -> tuple[str, str]:
        value = ""
        if item == "language":
            value = say("settings.this_language")
        elif item in _VALUES:
            values = say("settings.switch" if _VALUES[item] == 2 else f"settings.{item}_values")
            value = values.split("\n")[self.session.settings[item]]
        return say(f"settings.{item}"), value

    def explain(self, item: str) -> tuple[str, str]:
        keys = "pause_menu.keys" if item in _SCREENS else "settings.keys"
        return say("settings_about." + item), say(keys)

    def change(self, item: str, step: int) -> None:
        session = self.session
        if item == "language":
            languages = texts.languages()
            session.language = languages[(languages.index(texts.language) + step) % len(languages)]
        elif item in _VALUES:
            session.settings[item] = (session.settings[item] + step) % _VALUES[item]
        self.unsaved = True
        self.app.apply_settings()
        self.app.sprites.paint(STANDARD, session.settings)
        self.app.signals.show((2, 2) if item == "lights" else (0, 0))
        self.app.signals.cue("peg")

    def on_key(self, key: str) -> "Route":
        language = self.session.language
        route = super().on_key(key)
        return route if language == self.session.language else ("settings", self.back)

    def choose(self, item: str) -> "Route":
        if item in _SCREENS:
            self.session.due = True
            return item, ("settings", self.back, item)
        self.change(item, 1)
        self.draw()
        return None

    def idle(self) -> "Route":
        if self.unsaved and self.app.power.idle_ms() > _IDLE_MS:
            self.unsaved, self.session.due = False, True
        return None

    def leave(self) -> "Route":
        self.session.due = True
        return self.back
