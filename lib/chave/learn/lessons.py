"""The list of lessons."""

from chave.context import Context
from chave.draw.item_list import ItemList
from chave.routes import Route
from chave.screen import Screen
from chave.state import course
from chave.texts import say
from hardware.keys import START, A, B


class Lessons(Screen):
    def __init__(self, context: Context, number: int = 0) -> None:
        """Without a number, the cursor is on the first lesson that isn't done."""
        super().__init__(context)
        self.signals.show()
        self.names = [plan.name for plan in course.LESSONS]
        left = [n for n in range(1, len(self.names) + 1) if not course.is_done(self.session, n)]
        title, keys = say("first_menu.lessons"), say("more_menu.keys")
        self.list = ItemList(self.canvas, title, keys, self.names, self._describe)
        self.list.selected = (number or (left + [1])[0]) - 1
        self.list.show(say("lesson_name.about"))

    def on_key(self, key: str) -> Route | None:
        if key == A:
            return Route("briefing", self.list.selected + 1)
        if key in (B, START):
            return Route("menu")
        self.list.move(key)
        self.list.show(say("lesson_name.about"))
        return None

    def _describe(self, name: str) -> tuple[str, str]:
        number = self.names.index(name) + 1
        done = course.is_done(self.session, number)
        return f"{number}. " + say("lesson_name." + name), "✓" if done else ""
