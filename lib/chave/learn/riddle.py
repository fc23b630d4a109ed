"""A riddle: marked rows that just one code fits."""

from chave.context import Context
from chave.draw.layout import LINE, SCREEN
from chave.draw.letters import wrap
from chave.draw.notes import beside_palette
from chave.draw.panel import SoloPanel
from chave.draw.solo_board import BIG_ROWS, SoloBoard
from chave.play.coach import Coach
from chave.play.row_editor import RowEditor
from chave.routes import Route
from chave.screen import Screen
from chave.state import progress
from chave.state.match import Exercise
from chave.texts import counted, names, say
from hardware.keys import HOLD_SELECT, START
from rules.variants import Variant


class Riddle(Screen):
    patient = True

    def __init__(self, context: Context, match: Exercise) -> None:
        super().__init__(context)
        self.match, variant, rows = match, match.game.variant, len(match.game.history) + 1
        board = SoloBoard(self.canvas, variant, rows, rows <= BIG_ROWS)
        board.history, board.crossed = match.game.history, match.crossed[0]
        board.title(say("riddle_page.title", match.number))
        if notes := match.grid():
            beside_palette(self.canvas, variant, board).show(notes)
        if not match.draft:
            self._introduce(variant, SCREEN.height - board.area.y - rows * board.sheet.height)
        panel = SoloPanel(self.canvas, board, variant.colours)
        self.focus = self.editor = RowEditor(self, panel, match.check)
        self.editor.begin_guess(match)
        self.editor.tell(say("riddle_page.strip", _rule(variant)))
        self.coach = Coach(self, self.editor, match, 0)
        self.signals.show()

    def on_key(self, key: str) -> Route | None:
        if key == HOLD_SELECT:
            return Route("notes", self.match)
        if key == START:
            return Route("pause", self.match)
        if not (answer := self.editor.press(key)):
            return None
        if doubt := self.coach.doubt(answer):
            self.match.missed = True
            self.card.warn(say("lesson_card.again") + "\n" + doubt)
            return None
        progress.solve(self.session, self.session.riddle_level, self.match.number)
        return Route("solved", self.match)

    def _introduce(self, variant: Variant, room: int) -> None:
        """The card says only as much as fits under the rows, since each of them is a clue."""
        goal = say("riddle_page.goal", names.repeats(variant))
        for words in (goal + "\n" + names.meanings(variant), goal):
            if LINE * len(wrap(words, 155)) + 5 <= room:
                self.card.remark(words)
                return


def _rule(variant: Variant) -> str:
    """What the answer rests on at this level, in few enough words to stay in view."""
    if variant.whites == "anywhere":
        return say("riddle_page.spare")
    if variant.max_repeats == variant.pegs:
        return say("riddle_page.any")
    return counted("riddle_page.repeats", variant.max_repeats)
