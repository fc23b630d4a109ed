"""The settings."""

from chave import texts
from chave.context import Context
from chave.draw.item_list import ItemList
from chave.routes import Route
from chave.screen import Screen
from chave.state.session import SETTINGS
from chave.texts import say, say_item
from hardware.keys import SIDEWAYS, START, A, B
from rules.variants import STANDARD


class Settings(Screen):
    def __init__(self, context: Context, back: Route, item: str = "language") -> None:
        super().__init__(context)
        self.back, self.values = back, {setting.name: setting.values for setting in SETTINGS}
        self.canvas.sprites.paint(STANDARD)
        device = context.device
        has = {"sound": device.speaker.fitted, "lights": device.lights.count}
        has["screen"] = device.display.dims
        items = [setting.name for setting in SETTINGS if has.get(setting.name, True)]
        items = ["language"] + items + ["selftest"]
        title, keys = say("more_menu.settings"), say("settings.keys")
        self.list = ItemList(self.canvas, title, keys, items, self._describe)
        self.list.selected = items.index(item)
        self.list.show(say("settings_about." + item))

    def on_key(self, key: str) -> Route | None:
        if key in (B, START):
            return self.back
        self.list.move(key)
        item, step = self.list.item(), 1 if key == A else SIDEWAYS.get(key, 0)
        if key == A and item == "selftest":
            return Route("selftest", Route("settings", self.back, item))
        if step:
            self._change(item, step)
        if step and item == "language":
            return Route("settings", self.back)
        self.list.show(say("settings_about." + item), changed=bool(step))
        return None

    def _describe(self, item: str) -> tuple[str, str]:
        value = "▶"
        if item == "language":
            value = say("settings.this_language")
        elif item == "marks":
            value = "●●○○"
        elif item in self.values:
            words = "settings.switch" if self.values[item] == 2 else f"settings.{item}_values"
            value = say_item(words, self.session.settings[item])
        return say("settings." + item), value + " ①②" if item == "digits" else value

    def _change(self, item: str, step: int) -> None:
        session = self.session
        if item == "language":
            languages = texts.languages()
            chosen = languages.index(texts.language()) + step
            session.language = languages[chosen % len(languages)]
        elif item in self.values:
            session.settings[item] = (session.settings[item] + step) % self.values[item]
        self.context.apply_settings()
        self.signals.show((2, 2) if item == "lights" else (0, 0))
        self.signals.cue("click")
