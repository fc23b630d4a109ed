"""The lesson in choosing a row: one that fits, one that tells the codes apart, and the code."""

from chave.context import Context
from chave.learn.answer_board import AnswerBoard
from chave.routes import Route
from chave.screen import Screen
from chave.state.draft import Draft
from chave.state.match import Exercise
from chave.texts import names, say
from hardware.keys import HOLD_A, SELECT, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code

# The codes that fit the lesson's rows. A row that is one of them can't tell the other two apart.
LEFT = ((1, 2, 3, 4), (1, 2, 3, 5), (1, 2, 3, 6))


class Choosing(Screen):
    patient = True
    stage = "fit"  # Then "read", "split" and "find".
    table = ""  # What each code would give the last row that was tried.

    def __init__(self, context: Context, match: Exercise) -> None:
        super().__init__(context)
        self.match, self.answer = match, AnswerBoard(self, match, 2)
        self.focus = self.editor = self.answer.editor
        self.answer.set_task(say("lesson_choose.fit"))

    def on_key(self, key: str) -> Route | None:
        if (route := self.answer.way_out(key)) or self.match.game.outcome:
            return route
        if self.stage == "read":
            if key in (A, HOLD_A):
                self._next_row("split")
                self.answer.set_task(say("lesson_choose.split"))
        elif key == SELECT:
            self.card.remark(say("lesson_choose.help_" + self.stage, self.table))
        elif row := self.editor.press(key):
            self._judge(row)
        self.answer.make_way()
        return None

    def _judge(self, row: "Code") -> None:
        if self.stage == "find":
            self.answer.try_as_code(row)
        elif self.stage == "split":
            self._try_to_split(row)
        elif self.answer.fits(row):
            self.stage = "read"
            self.signals.cue("star")
            self.editor.rest()
            self.answer.set_task(say("lesson_choose.fits"), "lesson_card.right")

    def _try_to_split(self, row: "Code") -> None:
        marks = [self.match.game.variant.score(code, row) for code in LEFT]
        lines = [
            say("lesson_choose.gives", names.pegs(code), names.drawn(each))
            for code, each in zip(LEFT, marks)
        ]
        self.table = "\n".join(lines)
        if any([marks.count(each) > 1 for each in marks]):
            self.card.warn(say("lesson_choose.alike", self.table))
            return
        self.signals.cue("star")
        self.answer.send(row)
        self.answer.board.total += 1
        self._next_row("find")
        self.answer.set_task(self.table, "lesson_choose.find")

    def _next_row(self, stage: str) -> None:
        self.stage = stage
        self.editor.begin(Draft(self.match.game.variant))
