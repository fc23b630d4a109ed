"""The end of a riddle."""

from chave.context import Context
from chave.learn import starts
from chave.play.ending import Ending
from chave.routes import Route
from chave.screen import Screen
from chave.state import progress
from chave.state.match import Exercise
from chave.texts import say, say_item
from hardware.keys import A, B
from rules.riddles import LAST


class Solved(Screen):
    def __init__(self, context: Context, match: Exercise) -> None:
        super().__init__(context)
        self.number, self.level = match.number, self.session.riddle_level
        ending = Ending(self, match)
        ending.set_scene(True, say("riddle_page.next"))
        manner = 0 if match.assisted else 1 if match.missed else 2
        count = LAST - len(progress.unsolved(self.session, self.level))
        lines = [
            say("riddle_page.title", match.number),
            say_item("riddle_page.manners", manner),
            say("riddle_page.about", count, LAST),
        ]
        ending.play(ending.verdict(say("riddle_page.solved"), 0, lines))

    def on_key(self, key: str) -> Route | None:
        if key == A:
            number = progress.next_unsolved(self.session, self.level, self.number)
            return starts.riddle(self, self.level, number)
        return Route("riddles") if key == B else None
