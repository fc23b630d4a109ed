"""The end of a lesson: the player enters the code."""

from chave.context import Context
from chave.learn.answer_board import AnswerBoard
from chave.learn.explanation import Reason
from chave.routes import Route
from chave.screen import Screen
from chave.state.match import Exercise
from chave.texts import say
from hardware.keys import SELECT


class Answering(Screen):
    patient = True

    def __init__(self, context: Context, match: Exercise, reasons: list[Reason]) -> None:
        """`reasons` are the steps that are left, for a player who asks why."""
        super().__init__(context)
        self.match, self.reasons = match, reasons
        self.answer = AnswerBoard(self, match, 1)
        self.focus = self.editor = self.answer.editor
        # A step that completes the code leaves the lesson undone, so the key says so beforehand.
        keys = "last_keys" if all(reasons[0].notes.code()) else "enter_keys"
        self.answer.set_task(say("lesson_card.enter"), "lesson_card." + keys)

    def on_key(self, key: str) -> Route | None:
        if (route := self.answer.way_out(key)) or self.match.game.outcome:
            return route
        if key == SELECT:
            return Route("lesson", self.match, self.reasons, True)
        if row := self.editor.press(key):
            self.answer.try_as_code(row)
        self.answer.make_way()
        return None
