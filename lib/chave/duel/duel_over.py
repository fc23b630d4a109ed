"""The end of a duel, seen from White's side, with both secrets uncovered."""

from chave.context import Context
from chave.draw.layout import Box
from chave.draw.sprites import GREEN_FLAG, RED_FLAG
from chave.draw.text import CENTRE
from chave.draw.theme import CREAM, DARK, GREEN, LIT, WINE
from chave.duel.board import DuelBoard, name_of
from chave.play import starts
from chave.play.ending import STEP_MS, Ending
from chave.routes import Route
from chave.screen import Screen
from chave.state.match import PLAYERS, DuelMatch
from chave.texts import say
from hardware.keys import SELECT, VERTICAL, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.tasks import Task


class DuelOver(Screen):
    def __init__(self, context: Context, match: DuelMatch) -> None:
        super().__init__(context)
        self.match, self.board = match, DuelBoard(self.canvas, match, 0)
        self.board.crossed = 0
        self.board.show((0,))
        self.banner = self.canvas.layer()
        self.ending = Ending(self, match)
        self.ending.play(self._verdict())

    def on_key(self, key: str) -> Route | None:
        if key in VERTICAL and len(self.banner.layers):
            self.banner.erase()  # It hides some of the rows.
        elif key in VERTICAL:
            return Route("duel_over", self.match)
        elif key == SELECT and not self.board.history:
            self.card.warn(say("refusals.no_rows"))
        elif key == SELECT:
            return Route("review", self.match)
        elif key == A:
            return starts.again(self.context, self.match)
        return Route("menu") if key == B else None

    def _verdict(self) -> "Task":
        match, board, outcome = self.match, self.board, self.match.game.outcome
        if outcome not in PLAYERS:
            colour, flag, words = LIT, 0, say("duel_over.draw")
        elif not match.opponent:
            colour, flag, words = GREEN, GREEN_FLAG, say(f"duel_over.{outcome}")
        elif outcome == PLAYERS[0]:
            colour, flag, words = GREEN, GREEN_FLAG, say("duel_over.you")
        else:
            colour, flag, words = WINE, RED_FLAG, say("duel_over.computer", name_of(match, 1))
        yield from self.ending.flip(board.secret, board.sheet.pegs, won=colour == GREEN)
        canvas, y = self.banner, 14 if len(board.history) <= 5 else 66  # Clear of the last round.
        yield from self.ending.banner(canvas, y, colour, words, flag)
        white, black = name_of(match, 0), name_of(match, 1)
        series = say("duel_over.series", white, match.series[0], match.series[1], black)
        canvas.box(Box(0, y + 22, 160, 13), CREAM)
        canvas.write(Box(0, y + 23, 160, 11), DARK, series, CENTRE)
        yield STEP_MS
        canvas.box(Box(0, y + 35, 160, 13), DARK)
        canvas.legend(Box(0, y + 36, 160, 11), say("duel_over.keys"))
        return None
