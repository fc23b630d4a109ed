"""Choosing a riddle, from a grid of a level's 99."""

from chave.context import Context
from chave.draw.riddle_grid import ACROSS, RiddleGrid
from chave.learn import starts
from chave.routes import Route
from chave.screen import Screen
from chave.state import progress
from chave.texts import names, say
from hardware.keys import SELECT, SIDEWAYS, VERTICAL, A, B
from rules import riddles
from rules.variants import VARIANTS


class Riddles(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.signals.show()
        level = self.level = self.session.riddle_level
        self.canvas.page(names.full_title(VARIANTS[riddles.LEVELS[level]]), say("riddle_page.keys"))
        self.grid = RiddleGrid(self.canvas, progress.unsolved(self.session, level))
        self.number = progress.next_unsolved(self.session, level)
        self.grid.select(self.number)

    def on_key(self, key: str) -> Route | None:
        if key == A:
            return starts.riddle(self, self.level, self.number)
        if key == SELECT:
            self.session.riddle_level = (self.level + 1) % len(riddles.LEVELS)
            return Route("riddles")
        step = SIDEWAYS.get(key, 0) - ACROSS * VERTICAL.get(key, 0)
        self.number = (self.number - 1 + step) % riddles.LAST + 1
        self.grid.select(self.number)
        return Route("menu") if key == B else None
