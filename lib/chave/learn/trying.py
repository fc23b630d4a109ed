"""A lesson by doing: the secret is in view, and the marks follow every change to the row."""

from chave.context import Context
from chave.draw.panel import SoloPanel
from chave.draw.solo_board import SoloBoard
from chave.play.row_editor import RowEditor
from chave.routes import Route
from chave.screen import Screen
from chave.state import course
from chave.state.draft import Draft
from chave.texts import names, say
from hardware.keys import HOLD_A, START, A, B
from rules.variants import custom

_SECRET = (1, 4, 2, 6)
# This card asks only for the second peg, so a stray press must not change the first.
_KEEPS_FIRST = (1, 2)
# Each card of a lesson: how whites count under it, and the pegs that it asks for, if any.
_CARDS: dict[str, tuple[tuple[str, tuple[int, ...]], ...]] = {
    "goal": (("paired", (1,)), ("paired", _KEEPS_FIRST), ("paired", _SECRET), ("paired", ())),
    "whites": (("paired", (4, 0, 4, 4)), ("paired", ()), ("anywhere", ())),
}


class Trying(Screen):
    patient = True

    def __init__(self, context: Context, number: int, name: str) -> None:
        super().__init__(context)
        self.number, self.name, self.step = number, name, 0
        variant = custom(4, 6, 1)
        self.draft, self.board = Draft(variant), SoloBoard(self.canvas, variant, 1, big=True)
        self.board.uncover(_SECRET)
        self.board.title(say("lesson_card.code"))
        self.panel = SoloPanel(self.canvas, self.board, variant.colours)
        self.focus = self.editor = RowEditor(self, self.panel)
        self._show_card()

    def on_key(self, key: str) -> Route | None:
        if key == START:
            return Route("briefing", self.number + 1)
        if key == B and not (self.wanted and self._has_own_pegs()):
            return Route("lessons", self.number)
        if not self.wanted:
            return self._next() if key in (A, HOLD_A) else None
        if self.editor.press(key):
            self.card.warn(say("lesson_card.no_sending"))
        pegs = self.draft.pegs
        if self.wanted == _KEEPS_FIRST:
            pegs[0] = self.wanted[0]
        if not all([peg in (0, placed) for peg, placed in zip(self.wanted, pegs)]):
            self._show_marks()
            return None
        # The next card speaks of just these pegs.
        self.draft.pegs = list(self.wanted) + [0] * (len(pegs) - len(self.wanted))
        self.signals.cue("star")
        return self._next()

    def _has_own_pegs(self) -> bool:
        """Whether B has anything to remove."""
        return any(self.draft.pegs[1:] if self.wanted == _KEEPS_FIRST else self.draft.pegs)

    def _next(self) -> Route | None:
        self.step += 1
        if self.step < len(_CARDS[self.name]):
            self._show_card()
            return None
        course.finish(self.session, self.number)
        return Route("briefing", self.number + 1)

    def _show_card(self) -> None:
        whites, self.wanted = _CARDS[self.name][self.step]
        self.variant = custom(4, 6, 1, whites=whites)
        self.editor.begin(self.draft)
        self._show_marks()
        self.panel.goal.erase_card()
        self.panel.introduce(say(f"lesson_{self.name}.card_{self.step + 1}", names.pegs(_SECRET)))
        self.panel.tell(say("lesson_card.move" if self.wanted else "lesson_card.next"))

    def _show_marks(self) -> None:
        marks = self.variant.score(_SECRET, self.draft.pegs)
        self.editor.show_draft()
        self.board.show_marks(0, marks)
        self.signals.show(marks)
