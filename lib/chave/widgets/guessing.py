"""Entering and sending rows: what the solo board and the duel's have in common."""

from chave.draft import Draft
from chave.screen import Screen
from chave.sprites import BLANK, SEND
from chave.texts import counted, say
from hardware.keys import HOLD_SELECT, SELECT, START, VERTICAL, A, B
from rules.game import IllegalMove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route
    from chave.widgets.board import Board
    from chave.widgets.palette import Palette
    from hardware.display import Text
    from rules.solver import Job


class Guessing(Screen):
    """A subclass makes the board, the palette and the count's line, and then calls `begin`."""

    holds: tuple[str, ...] = (A, B, SELECT)
    board: "Board"
    palette: "Palette"
    count: "Text"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert self.session.match
        self.match = self.session.match
        self.player = self.match.turn()
        self.game = self.match.game(self.player)

    def show_legend(self, lines: tuple[str, ...]) -> None:
        """Shows the meanings of the directions, A, holding A, B, and Select with Start."""
        raise NotImplementedError

    def on_sent(self) -> "Route":
        raise NotImplementedError

    def begin(self, action: str) -> None:
        """`action` is what another screen asks of this one: "pencil", or a remark on a hint."""
        history, settings = self.game.history, self.session.settings
        if settings["count"] or settings["coach"]:
            self.match.assisted = True
        self.app.signals.show(history[-1][1] if history else (0, 0))
        self.palette.cross(self.match.crossed[self.player])
        self.start_row()
        if action == "pencil":
            self.on_key(HOLD_SELECT)
        elif action:
            self.note(say(action))

    def start_row(self) -> None:
        game, settings = self.game, self.session.settings
        if not self.match.draft:
            above = game.history[-1][0] if game.history else ()
            self.match.draft = Draft(game.variant, above)
            if above and settings["copy"]:
                self.match.draft.pegs = list(above)
        self.draft = self.match.draft
        self.resume()
        if settings["count"]:
            self.count.show(say("guessing.counting"))
            self.job = self.think()

    def think(self) -> "Job[int]":
        from rules import solver  # Compiled in the first slice, once the board is up.

        return (yield from solver.count(self.game.variant, self.game.history))

    def on_done(self, result: int) -> "Route":
        self.count.show(counted("guessing.left", result))
        return None

    def resume(self) -> None:
        """Brings the keys and the view back to the row being entered."""
        self.mode = None
        self.board.show(self.game.history, len(self.game.history))
        self.draw()

    def look_at(self, row: int) -> None:
        """Lights up a row, scrolling to it. The draft stays in view if there is room."""
        board, current = self.board, len(self.game.history)
        board.show(self.game.history, row)
        board.point(row, 0, BLANK)
        board.symbol(row, 0, BLANK)
        if board.in_view(current):
            board.show_pegs(current, self.draft.pegs)

    def on_key(self, key: str) -> "Route":
        if key == START:
            return "pause"
        if key == SELECT and not self.game.history:
            self.warn(say("refusals.no_rows"))
        elif key == SELECT:
            from chave.widgets.lookback import LookBack

            self.mode = LookBack(self)
        elif key == HOLD_SELECT:
            from chave.widgets.pencil import Pencil

            self.mode = Pencil(self)
        elif self.draft.edit(key, self.match.crossed[self.player]):
            from chave.widgets.doubt import check

            return self.send() if check(self) else None
        else:
            if key in VERTICAL:
                self.app.signals.cue("peg")
            self.draw()
        return None

    def draw(self) -> None:
        draft, row, variant = self.draft, len(self.game.history), self.game.variant
        colour = draft.colour()
        self.board.show_pegs(row, draft.pegs)
        self.board.symbol(row, variant.pegs, BLANK if self.refusal() else SEND)
        self.board.point(row, draft.slot)
        self.palette.point(colour)
        if draft.on_send():
            first, a = say("guessing.slot"), say("guessing.send")
        else:
            name = say("peg_colour." + variant.palette[colour - 1] if colour else "guessing.colour")
            first, a = say("guessing.turn", name), say("guessing.next")
        self.show_legend(
            (first, a, say("guessing.hold"), say("guessing.remove"), say("guessing.more"))
        )

    def refusal(self) -> str | None:
        try:
            self.game.check(self.draft.pegs)
        except IllegalMove as refusal:
            return refusal.reason
        return None

    def send(self) -> "Route":
        self.match.play.submit(self.draft.pegs)
        self.match.draft = self.job = None
        self.session.moved()
        return self.on_sent()
