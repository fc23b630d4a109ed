"""The board of a lesson in which the player enters rows, with its task below them."""

from chave.draw.layout import FOOTER, LINE, Box
from chave.draw.letters import wrap
from chave.draw.notes import draw_with_copies
from chave.draw.panel import SoloPanel
from chave.draw.solo_board import SoloBoard
from chave.draw.theme import CREAM, DARK
from chave.play.coach import Coach
from chave.play.row_editor import RowEditor
from chave.routes import Route
from chave.screen import Screen
from chave.state import course
from chave.state.draft import Draft
from chave.state.match import Exercise
from chave.texts import say
from hardware.keys import HOLD_A, START, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code


class AnswerBoard:
    words = ""  # They state the task.

    def __init__(self, screen: Screen, match: Exercise, rows_to_enter: int) -> None:
        self.card, self.signals, self.session = screen.card, screen.signals, screen.session
        self.match, canvas = match, screen.canvas
        variant, history = match.game.variant, match.game.history
        self.board = board = SoloBoard(canvas, variant, len(history) + rows_to_enter)
        board.history, board.total = history, len(history) + 1
        board.title(say("lesson_card.title", match.number))
        if match.notes:
            draw_with_copies(canvas, variant, board, match.notes)
        panel = SoloPanel(canvas, board, variant.colours)
        self.editor, self.task = RowEditor(screen, panel, match.check), panel.goal
        self.coach = Coach(screen, self.editor, match, 0)
        match.draft = match.draft or Draft(variant)
        self.editor.begin(match.draft)

    def way_out(self, key: str) -> Route | None:
        """B leaves only once it has no peg to remove."""
        won, number = self.match.game.outcome, self.match.number
        if key == START or (won and key in (A, HOLD_A)):
            return Route("briefing", number + 1)
        if key == B and (won or not any(self.editor.draft.pegs)):
            return Route("lessons", number)
        return None

    def fits(self, row: "Code") -> bool:
        """If it doesn't, the player is told which row it breaks."""
        if doubt := self.coach.doubt(row):
            self.card.warn(say("lesson_card.again") + "\n" + doubt)
        return not doubt

    def send(self, row: "Code") -> None:
        self.signals.show(self.match.game.submit(row))
        self.editor.rest()
        self.board.draw()

    def try_as_code(self, row: "Code") -> None:
        """Only the code fits every row, and only this makes the lesson done."""
        if self.fits(row):
            self.send(row)
            self.board.uncover(row)
            course.finish(self.session, self.match.number)
            self.signals.cue("won")
            self.set_task(say("lesson_card.done"), "lesson_card.end")

    def set_task(self, words: str, keys: str = "lesson_card.enter_keys") -> None:
        self.words = words
        self._draw_task()
        self.editor.tell(say(keys))

    def make_way(self) -> None:
        """A card would cut the task in half, so the task comes back when the card goes."""
        if self.card.is_open:
            self.task.erase()
        elif not len(self.task.layers):
            self._draw_task()

    def _draw_task(self) -> None:
        """It stands at the bottom, clear of the notes."""
        width = self.board.area.width - 2
        lines = wrap(self.words, width - 6)
        height = LINE * len(lines) + 4
        top = FOOTER.y - 2 - height
        self.task.erase_card()
        self.task.rounded(Box(1, top, width, height), CREAM)
        self.task.paragraph(Box(4, top + 1, width - 6, 0), DARK, lines)
