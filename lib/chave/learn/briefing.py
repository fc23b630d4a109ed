"""The page that opens a lesson, and the one that leads from the last to the first riddle."""

from chave.context import Context
from chave.draw.layout import Box
from chave.draw.letters import wrap
from chave.draw.theme import DARK
from chave.learn import starts
from chave.play.starts import after_asking, solo
from chave.routes import Route, resume
from chave.screen import Screen
from chave.state.course import LESSONS, REAL_GAME
from chave.state.match import Exercise
from chave.texts import say
from hardware.keys import START, A, B
from rules.game import Game
from rules.variants import VARIANTS


class Briefing(Screen):
    patient = True

    def __init__(self, context: Context, number: int) -> None:
        """Lessons count from 1."""
        super().__init__(context)
        self.number, self.over = number, number > len(LESSONS)
        self.signals.show()
        self.canvas.sprites.paint(VARIANTS["classic"].palette)
        name = "end" if self.over else LESSONS[number - 1].name
        title = ("" if self.over else f"{number}. ") + say("lesson_name." + name)
        keys = say("lesson_card.end" if self.over else "lesson_card.next")
        self.canvas.page(title, keys, Box(2, 16, 156, 97))
        self.canvas.paragraph(Box(5, 19, 151, 0), DARK, wrap(say("lesson_start." + name), 150))

    def on_key(self, key: str) -> Route | None:
        if key == A:
            return starts.riddle(self, 0, 1) if self.over else self._begin()
        if key == START and not self.over:
            return Route("briefing", self.number + 1)
        return Route("lessons", min(self.number, len(LESSONS))) if key in (B, START) else None

    def _begin(self) -> Route | None:
        name, level, secret, rows = LESSONS[self.number - 1]
        if self.number == REAL_GAME:
            if (begun := self.session.unfinished()) and begun.coached:
                return resume(begun)
            return after_asking(self, lambda: solo(self.context, VARIANTS[level], 0, True))
        if not rows:
            return Route("trying", self.number, name)
        game = Game(VARIANTS[level], [int(peg) for peg in secret])
        for row in rows.split():
            game.submit([int(peg) for peg in row])
        match = Exercise(game, self.number)
        match.played = 1 if name.startswith("game") else len(game.history)
        return Route("choosing" if name == "choose" else "preparing", match)
