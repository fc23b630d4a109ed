"""The row that is being entered on a board: a guess, an answer or a secret."""

from chave.draw.layout import SCREEN
from chave.draw.panel import Panel, SoloPanel
from chave.draw.rows import Rows
from chave.draw.solo_board import SoloBoard
from chave.play.look_back import LookBack
from chave.screen import Focus, Screen
from chave.state.draft import Draft
from chave.state.match import Match
from chave.texts import say
from hardware.keys import HOLD_A, SELECT, VERTICAL, A, B
from rules.deduction.notes import Notes
from rules.game import IllegalMove, check_secret
from rules.variants import Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from rules import Code

    Check = Callable[[Code], object]

MARK_MS = 110
_GUESS_HOLDS = (A, B, SELECT)


class RowEditor(Focus):
    """A screen gives it keys, and gets a row back when one is sent."""

    draft: Draft
    match: Match | None = None  # In a match the player can also look back, and keep notes.
    mode: LookBack | None = None  # It takes the keys for a while.
    notes: Notes | None = None  # What they rule out of the cursor's slot is dimmed.
    entering = False
    hushed = False  # The colours' notes would tell a secret to whoever is looking away.
    named: tuple[int, ...] = ()  # These are the rows that the card speaks of.
    words = on_tick = ""  # They stand on the panel's strip, unless a mode has it.

    def __init__(self, screen: Screen, panel: Panel, check: "Check | None" = None) -> None:
        """`check` raises IllegalMove for a row that can't be sent. Without it there is no tick."""
        super().__init__((A, B), panel.fill if check else None)
        self.card, self.signals, self.session = screen.card, screen.signals, screen.session
        self.panel, self.board, self.check = panel, panel.board, check

    def begin(self, draft: Draft) -> None:
        self.draft = draft
        self.show_rows()

    def begin_guess(self, match: Match) -> None:
        """The draft is the match's, so that it outlasts a pause."""
        self.match, self.notes, self.holds = match, match.grid(), _GUESS_HOLDS
        self.begin(match.next_draft(copied=bool(self.session.settings["copy"])))

    def press(self, key: str) -> tuple[int, ...] | None:
        sends = key == HOLD_A or (key == A and self.draft.on_tick())
        if self.mode:
            if not self.mode.on_key(key):
                self._stop_looking_back(copied=key in (A, HOLD_A))
        elif self.match and key == SELECT:
            self._look_back()
        elif not sends:
            self._edit(key)
        elif reason := self._refusal():
            self.card.warn(say(f"refusals.{reason}"))
        else:
            return tuple(self.draft.pegs)
        return None

    def tell(self, words: str, on_tick: str = "") -> None:
        """Words that name the keys need others for the tick, where A sends."""
        self.words, self.on_tick = words, on_tick
        if not self.mode:
            self.panel.tell(on_tick if on_tick and self.draft.on_tick() else words)

    def on_hold(self, percent: int) -> None:
        if self.entering:
            super().on_hold(percent)

    def on_card(self, top: int) -> None:
        if self.entering:  # Otherwise no row needs keeping in view.
            self.board.floor = top
            self.named = self.named if top < SCREEN.height else ()
            self.show_rows()

    def show_rows(self) -> None:
        board, row = self.board, len(self.board.history)
        board.draft, self.entering = self.draft.pegs, True
        board.show(self.named + (row,))
        board.light(row, self.named)
        self.show_draft()

    def show_draft(self) -> None:
        board, draft, row = self.board, self.draft, len(self.board.history)
        board.draft = draft.pegs
        board.show_pegs(row, draft.pegs)
        board.point(row, draft.slot)
        if self.check:
            self.panel.offer(row, ready=not self._refusal())
        if self.on_tick:
            self.tell(self.words, self.on_tick)
        dimmed = 0
        if self.notes and not draft.on_tick():
            for colour in range(1, draft.colours + 1):
                dimmed |= (~self.notes.slots[colour] >> draft.slot & 1) << colour
        self.panel.palette.show(draft.colour(), board.crossed, dimmed)

    def rest(self) -> None:
        """Takes away the signs that a row is being entered."""
        self.board.cursor.hidden, self.entering = True, False
        self.board.light()
        self.panel.withdraw()
        self.panel.palette.show(0, self.board.crossed)

    def await_marks(self) -> None:
        self.board.draft = ()
        self.rest()
        self.panel.goal.erase()
        self.tell("")
        self.signals.show()

    def reveal(self, board: Rows) -> "Generator[int]":
        """Brings the last row's marks on one by one, each with its note and its light."""
        row = len(board.history) - 1
        black, white = board.history[row][1]
        for count in range(1, 1 + black + white) or (0,):
            marks = min(count, black), max(0, count - black)
            board.show_marks(row, marks)
            self.signals.show(marks)
            self.signals.cue("white" if marks[1] else "black" if count else "empty")
            yield MARK_MS

    def _edit(self, key: str) -> None:
        if not self.draft.edit(key, self.board.crossed):
            self.card.warn(say("refusals.no_peg" if key == B else "refusals.on_send"))
        elif key in VERTICAL and self.hushed:
            self.signals.cue("click")
        elif key in VERTICAL:
            self.signals.peg(self.draft.colour())
        self.show_draft()

    def _refusal(self) -> str | None:
        try:
            if self.check:
                self.check(self.draft.pegs)
        except IllegalMove as refusal:
            return refusal.reason
        return None

    def _look_back(self) -> None:
        if self.board.history:
            self.rest()
            self.mode, self.holds = LookBack(self.panel, self.draft), (A,)
        else:
            self.card.warn(say("refusals.no_rows"))

    def _stop_looking_back(self, copied: bool) -> None:
        if copied:
            self.signals.cue("click")
        self.mode, self.holds = None, _GUESS_HOLDS
        self.show_rows()
        self.tell(self.words, self.on_tick)


def secret_editor(screen: Screen, variant: Variant, title: str, section: str) -> RowEditor:
    """Draws a board of one row, with that section's words and keys."""
    board = SoloBoard(screen.canvas, variant, 1)
    board.numbers.layer.hidden = True
    board.title(title)
    panel = SoloPanel(screen.canvas, board, variant.colours)
    editor = RowEditor(screen, panel, lambda pegs: check_secret(variant, pegs))
    editor.hushed = True
    editor.begin(Draft(variant))
    panel.introduce(say(section + ".words"))
    editor.tell(say(section + ".keys"), say("own_secret.on_tick"))
    screen.signals.show()
    return editor
