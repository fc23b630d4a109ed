"""A screen on which a row is put together: a guess, an answer or a secret."""

from chave.texts import say
from chave.ui.screen import Screen
from hardware.keys import HOLD_A, VERTICAL, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.draft import Draft
    from chave.state.match import Noted
    from chave.ui.routes import Route
    from chave.widgets.panel import Panel
    from chave.widgets.rows import Rows


class Editing(Screen):
    """A subclass makes the board, the panel and the draft, and then calls `show_rows`."""

    holds: tuple[str, ...] = (A, B)
    patient = True
    hushed = False  # The colours' notes would tell a secret to whoever is looking away.
    board: "Rows"
    panel: "Panel"
    draft: "Draft"
    notes: "Noted | None" = None
    named: tuple[int, ...] = ()  # These are the rows that the card speaks of.

    def on_send(self, held: bool) -> "Route | None":
        raise NotImplementedError

    def ready(self) -> bool:
        """Whether the send button is lit."""
        return all(self.draft.pegs)

    def on_key(self, key: str) -> "Route | None":
        draft = self.draft
        if key == HOLD_A or (key == A and draft.on_send()):
            return self.on_send(key == HOLD_A)
        if not draft.edit(key, self.board.crossed):
            self.warn(say("refusals.no_peg" if key == B else "refusals.on_send"))
        elif key in VERTICAL and self.hushed:
            self.signals.cue("click")
        elif key in VERTICAL:
            self.signals.peg(draft.colour())
        self.show_draft()
        return None

    def on_card(self, top: int) -> None:
        self.board.floor = top
        self.named = self.named if top else ()
        self.show_rows()

    def show_rows(self) -> None:
        board, row = self.board, len(self.board.history)
        board.draft, self.hold_bar = self.draft.pegs, self.panel.fill
        board.show(self.named + (row,))
        board.light(row, self.named)
        self.show_draft()

    def show_draft(self) -> None:
        board, draft, row = self.board, self.draft, len(self.board.history)
        board.draft = draft.pegs
        board.show_pegs(row, draft.pegs)
        board.point(row, draft.slot)
        self.panel.offer(row, self.ready())
        dimmed = 0
        if self.notes and not draft.on_send():
            for colour in range(1, draft.colours + 1):
                dimmed |= (~self.notes[2][colour] >> draft.slot & 1) << colour
        self.panel.palette.show(draft.colour(), board.crossed, dimmed)

    def rest(self) -> None:
        """Takes away the signs that a row is being entered."""
        self.board.cursor.hidden, self.hold_bar = True, None
        self.board.light()
        self.panel.offer(-1, False)
        self.panel.palette.show(0, self.board.crossed)
