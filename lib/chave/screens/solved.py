"""The end of a riddle."""

from chave.state.match import Exercise
from chave.texts import say
from chave.ui import progress, routes
from chave.ui.context import Context
from chave.ui.ending import Ending
from chave.ui.routes import Route
from hardware.keys import A, B
from rules.riddles import LAST


class Solved(Ending):
    def __init__(self, context: Context, match: Exercise) -> None:
        super().__init__(context)
        self.number, self.level, game = match.number, self.session.riddle_level, match.game
        self.set_scene(game.variant, True, say("riddle_page.next"))
        stars = 1 if match.assisted else 2 if match.missed else 3
        count = LAST - len(progress.unsolved(self.session, self.level))
        lines = [
            say("riddle_page.title", match.number),
            say("riddle_page.manners", item=stars - 1),
            say("riddle_page.about", count, LAST, item=0),
        ]
        self.play(match, self.verdict(game.secret, say("riddle_page.solved"), stars, lines))

    def on_key(self, key: str) -> Route | None:
        if key == A:
            number = progress.next_unsolved(self.session, self.level, self.number)
            return progress.start(self, self.level, number)
        return routes.riddles() if key == B else None
