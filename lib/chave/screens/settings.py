"""The settings."""

from chave import texts
from chave.state.session import SETTINGS
from chave.texts import say
from chave.ui import routes
from chave.ui.context import Context
from chave.ui.listing import Listing
from chave.ui.routes import Route
from rules.variants import STANDARD

# Stepping through a setting's values is one write, not one for each step.
_IDLE_MS = 1000
_VALUES = {name: values for name, values, _ in SETTINGS}


class Settings(Listing):
    def __init__(self, context: Context, back: Route, item: str) -> None:
        super().__init__(context)
        self.back = back
        self.unsaved = item == "new_language"  # Choosing a language opens this screen afresh.
        self.canvas.sprites.paint(STANDARD)
        items = ["language"] + [row[0] for row in SETTINGS] + ["selftest"]
        self.fill(
            say("more_menu.settings"),
            say("settings.keys"),
            items,
            0 if self.unsaved else items.index(item),
        )

    def describe(self, item: str) -> tuple[str, str]:
        value = "▶"
        if item == "language":
            value = say("settings.this_language")
        elif item == "marks":
            value = "●●○○"
        elif item in _VALUES:
            values = "settings.switch" if _VALUES[item] == 2 else f"settings.{item}_values"
            value = say(values, item=self.session.settings[item])
            value += " ①②" * (item == "digits")
        return say(f"settings.{item}"), value

    def explain(self, item: str) -> str:
        return say("settings_about." + item)

    def change(self, item: str, step: int) -> None:
        session = self.session
        if item == "language":
            languages = texts.languages()
            session.language = languages[(languages.index(texts.language) + step) % len(languages)]
        elif item in _VALUES:
            session.settings[item] = (session.settings[item] + step) % _VALUES[item]
        self.unsaved = True
        self.context.apply_settings()
        self.signals.show((2, 2) if item == "lights" else (0, 0))
        self.signals.cue("click")

    def on_key(self, key: str) -> Route | None:
        language = self.session.language
        route = super().on_key(key)
        return (
            route
            if language == self.session.language
            else routes.settings(self.back, "new_language")
        )

    def choose(self, item: str) -> Route | None:
        if item == "selftest":
            self.session.save_due = self.unsaved
            return routes.selftest(routes.settings(self.back, item))
        self.change(item, 1)
        self.draw(changed=True)
        return None

    def on_idle(self) -> Route | None:
        if self.unsaved and self.context.power.idle_ms() > _IDLE_MS:
            self.unsaved, self.session.save_due = False, True
        return None

    def leave(self) -> Route | None:
        self.session.save_due = self.unsaved
        return self.back
