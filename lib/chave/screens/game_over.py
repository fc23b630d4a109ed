"""The end of a solo game or a reverse one, with the secret uncovered."""

from chave.state.match import SoloMatch
from chave.texts import counted, names, say
from chave.ui import routes, starts
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.board import Board
from chave.widgets.panel import draw_title
from chave.widgets.sprites import COVER, GREEN_FLAG, RED_FLAG
from chave.widgets.theme import GOLD, GREY, WHITE
from hardware.keys import SELECT, START, VERTICAL, A, B
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import ReverseMatch
    from chave.ui.context import Context
    from chave.ui.routes import Route


class GameOver(Screen):
    def __init__(self, context: "Context", match: "SoloMatch | ReverseMatch") -> None:
        super().__init__(context)
        self._match, game = match, match.game
        self._solo = solo = match if isinstance(match, SoloMatch) else None
        self._has_table = bool(solo) and game.variant in LEVELS
        self._board = Board(self.canvas, game.variant)
        self._board.show(game.history, len(game.history) - 1)
        self._board.unlight()
        flag = GREEN_FLAG if game.outcome == ("won" if solo else "lost") else RED_FLAG
        self._board.reveal(game.secret or (COVER,) * game.variant.pegs, flag)
        self.signals.show(game.history[-1][1] if game.history else (0, 0))
        self._tell()

    def on_key(self, key: str) -> "Route | None":
        solo, game = self._solo, self._match.game
        if key in VERTICAL:
            self._board.scroll(-VERTICAL[key])
        elif key == SELECT and game.history:
            return routes.review(self._match)
        elif solo and solo.place is not None:
            if key == A:
                return routes.sign(solo)
            if key == B:  # Declining leaves the result in the table, without a name.
                solo.place = None
                return routes.game_over(solo)
        elif key == A:
            return (starts.solo if solo else starts.reverse)(self.context, game.variant)
        elif key == B:
            return routes.menu()
        elif key == START and self._has_table:
            return routes.best_results(LEVELS.index(game.variant))
        return None

    def _tell(self) -> None:
        canvas, solo, game = self.canvas, self._solo, self._match.game
        place = solo.place if solo else None
        draw_title(canvas, names.title(game.variant), game.variant)
        words = ("game_over." if solo else "game_over.computer_") + str(game.outcome)
        words = counted(words, len(game.history)) if game.outcome == "won" else say(words)
        below = canvas.paragraph(layout.OUTCOME, words, WHITE, gap=4)
        lines = [say("game_over.puzzle", solo.puzzle)] if solo and solo.puzzle else []
        lines += [say("game_over.assisted")] * self._match.assisted
        lines += [] if place is None else [say("game_over.ranked", place + 1)]
        canvas.paragraph(below, "\n".join(lines), GOLD)
        keys = ["again", "menu"] if place is None else ["sign", "decline"]
        keys += ["review"] * bool(game.history) + ["table"] * (self._has_table and place is None)
        for line, key in enumerate(keys, -len(keys)):
            canvas.text(layout.line(layout.OUTCOME_KEYS, line), GREY, say("game_over." + key))
