"""A lesson by doing: the secret is in view, and the marks follow every change to the row."""

from chave.state.draft import Draft
from chave.texts import names, say
from chave.ui import course, routes
from chave.ui.context import Context
from chave.ui.editing import Editing
from chave.ui.routes import Route
from chave.widgets.board import Board
from chave.widgets.panel import SoloPanel
from hardware.keys import START, A, B
from rules.variants import custom

_SECRET = (1, 4, 2, 6)
# This card asks only for the second peg, so a stray press must not change the first.
_KEEPS_FIRST = (1, 2)
# Each card of a lesson: how whites count under it, and the pegs that it asks for, if any.
_CARDS: dict[str, tuple[tuple[str, tuple[int, ...]], ...]] = {
    "goal": (("paired", (1,)), ("paired", _KEEPS_FIRST), ("paired", _SECRET), ("paired", ())),
    "whites": (("paired", (4, 0, 4, 4)), ("paired", ()), ("anywhere", ())),
}


class Trying(Editing):
    def __init__(self, context: Context, number: int) -> None:
        super().__init__(context)
        self.number, self.name, self.step = number, course.LESSONS[number - 1][0], 0
        variant = custom(4, 6, 1)
        self.draft, self.board = Draft(variant), (board := Board(self.canvas, variant, 1, big=True))
        board.uncover(_SECRET)
        board.title(say("lesson_card.code"))
        self.panel = SoloPanel(self.canvas, board, variant.colours)
        self._show_card_of_lesson()

    def on_key(self, key: str) -> Route | None:
        if key == START:
            return course.start(self.number + 1)
        if key == B and not (self.wanted and self._has_own_pegs()):
            return routes.lessons(self.number)
        if self.wanted:
            super().on_key(key)
            pegs = self.draft.pegs
            if all([peg in (0, placed) for peg, placed in zip(self.wanted, pegs)]):
                # The next card speaks of just these pegs.
                self.draft.pegs = list(self.wanted) + [0] * (len(pegs) - len(self.wanted))
                self.signals.cue("star")
                return self._next()
        elif key.startswith(A):
            return self._next()
        return None

    def on_send(self, held: bool) -> None:
        self.warn(say("lesson_card.no_sending"))

    def show_draft(self) -> None:
        if self.wanted == _KEEPS_FIRST:
            self.draft.pegs[0] = self.wanted[0]
        super().show_draft()
        marks = self.variant.score(_SECRET, self.draft.pegs)
        self.panel.offer(-1, False)
        self.hold_bar = None
        self.board.show_marks(0, marks)
        self.signals.show(marks)

    def _has_own_pegs(self) -> bool:
        """Whether B has anything to remove."""
        return any(self.draft.pegs[1:] if self.wanted == _KEEPS_FIRST else self.draft.pegs)

    def _next(self) -> Route | None:
        self.step += 1
        if self.step < len(_CARDS[self.name]):
            self._show_card_of_lesson()
            return None
        course.finish(self.session, self.number)
        return course.start(self.number + 1)

    def _show_card_of_lesson(self) -> None:
        whites, self.wanted = _CARDS[self.name][self.step]
        self.variant = custom(4, 6, 1, whites=whites)
        self.show_rows()
        self.panel.goal.erase_card()
        self.panel.introduce(say(f"lesson_{self.name}.card_{self.step + 1}", names.pegs(_SECRET)))
        self.panel.tell(say("lesson_card.move" if self.wanted else "lesson_card.next"))
