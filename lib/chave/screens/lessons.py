"""The list of lessons."""

from chave.texts import say
from chave.ui import course, routes
from chave.ui.context import Context
from chave.ui.listing import Listing
from chave.ui.routes import Route


class Lessons(Listing):
    def __init__(self, context: Context, number: int) -> None:
        """Without a number, the cursor is on the first lesson that isn't done."""
        super().__init__(context)
        self.signals.show()
        items = self.items = [lesson[0] for lesson in course.LESSONS]
        left = [n for n in range(1, len(items) + 1) if not course.is_done(self.session, n)]
        selected = (number or (left + [1])[0]) - 1
        self.fill(say("first_menu.lessons"), say("more_menu.keys"), items, selected)

    def describe(self, item: str) -> tuple[str, str]:
        number = self.items.index(item) + 1
        done = course.is_done(self.session, number)
        return f"{number}. " + say("lesson_name." + item), "✓" * done

    def explain(self, item: str) -> str:
        return say("lesson_name.about")

    def choose(self, item: str) -> Route:
        return course.start(self.selected + 1)

    def leave(self) -> Route:
        return routes.menu()
