"""The end of a solo game or a challenge, with the secret uncovered."""

from chave import names, starts
from chave.match import CHALLENGE
from chave.screen import Screen
from chave.sprites import COVER, GREEN_FLAG, RED_FLAG
from chave.texts import counted, say
from chave.theme import GOLD, GREY, WHITE
from chave.widgets.board import Board
from chave.widgets.words import paragraph
from hardware.keys import SELECT, START, VERTICAL, A, B
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route

_LEFT, _WIDTH = 96, 64


class Result(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert self.session.match
        match = self._match = self.session.match
        game = match.play
        self._has_table = match.kind != CHALLENGE and game.variant in LEVELS
        self._board = Board(self, game.variant)
        self._board.show(game.history, len(game.history) - 1)
        self._board.unlight()
        flag = GREEN_FLAG if game.outcome == "won" else RED_FLAG
        self._board.reveal(game.secret or (COVER,) * game.variant.pegs, flag)
        app.signals.show(game.history[-1][1] if game.history else (0, 0))
        self._tell()

    def on_key(self, key: str) -> "Route":
        match, variant = self._match, self._match.play.variant
        if key in VERTICAL:
            self._board.scroll(-VERTICAL[key])
        elif key == SELECT and match.play.history:
            return "review"
        elif match.rank is not None:
            if key == A:
                return "sign"
            if key == B:  # Declining leaves the result in the table, without a name.
                match.rank = None
                return "result"
        elif key == A:
            return (starts.challenge if match.kind == CHALLENGE else starts.solo)(self.app, variant)
        elif key == B:
            return "menu"
        elif key == START and self._has_table:
            return "results", LEVELS.index(variant)
        return None

    def _tell(self) -> None:
        display, match, game = self.display, self._match, self._match.play
        display.text(_LEFT, 0, _WIDTH - 5, GOLD).show(names.title(game.variant))
        display.text(_LEFT, 11, _WIDTH, WHITE).show(say("rule." + game.variant.whites))
        words = ("result.computer_" if match.kind == CHALLENGE else "result.") + game.outcome
        words = counted(words, len(game.history)) if game.outcome == "won" else say(words)
        y = paragraph(display, words, _LEFT, 26, _WIDTH, WHITE) + 4
        remarks = [say("result.puzzle", match.puzzle)] if match.puzzle else []
        if match.assisted:
            remarks.append(say("result.assisted"))
        if match.rank is not None:
            remarks.append(say("result.ranked", match.rank + 1))
        paragraph(display, "\n".join(remarks), _LEFT, y, _WIDTH, GOLD)

        keys = (
            ["result.again", "result.menu"]
            if match.rank is None
            else ["result.sign", "result.decline"]
        )
        if game.history:
            keys.append("result.review")
        if self._has_table and match.rank is None:
            keys.append("result.table")
        for line, key in enumerate(keys):
            display.text(_LEFT, 127 - 10 * (len(keys) - line), _WIDTH, GREY).show(say(key))
