"""The lesson in choosing a row: one that fits, one that tells the codes apart, and the code."""

from chave.context import Context
from chave.learn.answering import Answering
from chave.routes import Route
from chave.state.draft import Draft
from chave.state.match import Exercise
from chave.texts import names, say
from hardware.keys import HOLD_A, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code

# The codes that fit the lesson's rows. A row that is one of them can't tell the other two apart.
LEFT = ((1, 2, 3, 4), (1, 2, 3, 5), (1, 2, 3, 6))


class Choosing(Answering):
    spare_rows = 2
    task, table = "fit", ""

    def __init__(self, context: Context, match: Exercise) -> None:
        super().__init__(context, match, [])

    def introduce(self) -> None:
        self.set_task(say("lesson_choose.fit"))

    def take(self, key: str) -> Route | None:
        if self.task != "read":
            return super().take(key)
        if key in (A, HOLD_A):
            self._go_on("split", say("lesson_choose.split"), say("lesson_card.enter_keys"))
        return None

    def give_help(self) -> Route | None:
        self.card.remark(say("lesson_choose.help_" + self.task, self.table))
        return None

    def judge(self, row: "Code") -> None:
        if self.task == "find":
            super().judge(row)
        elif self.task == "split":
            self._try_to_split(row)
        elif self.fits(row):
            self.task = "read"
            self.signals.cue("star")
            self.editor.rest()
            self.set_task(say("lesson_choose.fits"))
            self.editor.tell(say("lesson_card.right"))

    def _try_to_split(self, row: "Code") -> None:
        marks = [self.game.variant.score(code, row) for code in LEFT]
        lines = [
            say("lesson_choose.gives", names.pegs(code), names.drawn(each))
            for code, each in zip(LEFT, marks)
        ]
        self.table = table = "\n".join(lines)
        if any([marks.count(each) > 1 for each in marks]):
            self.card.warn(say("lesson_choose.alike", table))
            return
        self.send(row)
        self.board.total += 1
        self.signals.cue("star")
        self._go_on("find", table, say("lesson_choose.find"))

    def _go_on(self, task: str, words: str, keys: str) -> None:
        self.task = task
        self.editor.begin(Draft(self.game.variant))
        self.set_task(words)
        self.editor.tell(keys)
