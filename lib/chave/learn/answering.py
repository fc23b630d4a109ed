"""The end of a lesson: the player enters the code, and only that makes the lesson done."""

from chave.context import Context
from chave.draw.layout import FOOTER, LINE, Box
from chave.draw.letters import wrap
from chave.draw.notes import beside_palette
from chave.draw.panel import SoloPanel
from chave.draw.solo_board import SoloBoard
from chave.draw.theme import CREAM, DARK
from chave.learn.explanation import Reason
from chave.play.coach import Coach
from chave.play.row_editor import RowEditor
from chave.routes import Route
from chave.screen import Screen
from chave.state import course
from chave.state.draft import Draft
from chave.state.match import Exercise
from chave.texts import say
from hardware.keys import HOLD_A, SELECT, START, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code


class Answering(Screen):
    patient = True
    spare_rows = 1

    def __init__(self, context: Context, match: Exercise, reasons: list[Reason]) -> None:
        """`reasons` are the steps that are left, for a player who asks why."""
        super().__init__(context)
        self.match, self.game, self.reasons = match, match.game, reasons
        variant, history = self.game.variant, self.game.history
        self.board = board = SoloBoard(self.canvas, variant, len(history) + self.spare_rows)
        board.history, board.total = history, len(history) + 1
        board.title(say("lesson_card.title", match.number))
        if match.notes:
            beside_palette(self.canvas, variant, board).show(match.notes)
        self.panel = SoloPanel(self.canvas, board, variant.colours)
        self.focus = self.editor = RowEditor(self, self.panel, match.check)
        self.coach = Coach(self, self.editor, match, 0)
        match.draft = match.draft or Draft(variant)
        self.editor.begin(match.draft)
        self.editor.tell(say("lesson_card.enter_keys"))
        self.introduce()

    def introduce(self) -> None:
        self.set_task(say("lesson_card.enter"))

    def on_key(self, key: str) -> Route | None:
        won, number = self.game.outcome, self.match.number
        if key == START or (won and key in (A, HOLD_A)):
            return Route("briefing", number + 1)
        if key == B and (won or not any(self.editor.draft.pegs)):
            return Route("lessons", number)
        route = None if won else self.take(key)
        self.panel.goal.layers.hidden = self.card.is_open  # A card would cut the task in half.
        return route

    def take(self, key: str) -> Route | None:
        if key == SELECT:
            return self.give_help()
        if row := self.editor.press(key):
            self.judge(row)
        return None

    def give_help(self) -> Route | None:
        return Route("lesson", self.match, self.reasons, True)

    def judge(self, row: "Code") -> None:
        """Only the code fits every row."""
        if self.fits(row):
            self.send(row)
            self.board.uncover(row)
            course.finish(self.session, self.match.number)
            self.signals.cue("won")
            self.set_task(say("lesson_card.done"))
            self.editor.tell(say("lesson_card.end"))

    def fits(self, row: "Code") -> bool:
        """If it doesn't, the player is told which row it breaks."""
        if doubt := self.coach.doubt(row):
            self.card.warn(say("lesson_card.again") + "\n" + doubt)
        return not doubt

    def send(self, row: "Code") -> None:
        self.signals.show(self.game.submit(row))
        self.editor.rest()
        self.board.draw()

    def set_task(self, words: str) -> None:
        """It stands at the bottom, clear of the notes."""
        goal, width = self.panel.goal, self.board.area.width - 2
        lines = wrap(words, width - 6)
        height = LINE * len(lines) + 4
        top = FOOTER.y - 2 - height
        goal.erase_card()
        goal.rounded(Box(1, top, width, height), CREAM)
        goal.paragraph(Box(4, top + 1, width - 6, 0), DARK, lines)
