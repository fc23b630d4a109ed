"""The end of a solo game or a challenge, with the secret uncovered."""

from chave import names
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

LEFT, WIDTH = 96, 64


class View(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        assert self.session.match
        match = self.match = self.session.match
        game = match.play
        self.has_table = match.kind != CHALLENGE and game.variant in LEVELS
        self.board = Board(self, game.variant)
        self.board.show(game.history, len(game.history) - 1)
        self.board.unlight()
        won = game.outcome == ("lost" if match.kind == CHALLENGE else "won")  # The player's view.
        flag = GREEN_FLAG if won else RED_FLAG
        self.board.reveal(game.secret or (COVER,) * game.variant.pegs, flag)
        app.signals.show(game.history[-1][1] if game.history else (0, 0))
        self.done = False

    def idle(self) -> "Route":
        if not self.done:  # By now the result has been counted, so its place is known.
            self.done = self.changed = True
            self.tell()
        return None

    def on_key(self, key: str) -> "Route":
        match, variant = self.match, self.match.play.variant
        if key in VERTICAL:
            self.board.scroll(-VERTICAL[key])
        elif key == SELECT and match.play.history:
            return "review"
        elif match.rank is not None:
            if key == A:
                return "sign"
            if key == B:  # Declining leaves the result in the table, without a name.
                match.rank = None
                return "result"
        elif key == A:
            from chave import starts

            return (starts.challenge if match.kind == CHALLENGE else starts.solo)(self.app, variant)
        elif key == B:
            return "menu"
        elif key == START and self.has_table:
            return "results", LEVELS.index(variant)
        return None

    def tell(self) -> None:
        display, match, game = self.display, self.match, self.match.play
        display.text(LEFT, 0, WIDTH - 5, GOLD).show(names.title(game.variant))
        display.text(LEFT, 11, WIDTH, WHITE).show(say(f"game_rule.{game.variant.whites}"))
        words = (
            f"game_over.computer_{game.outcome}"
            if match.kind == CHALLENGE
            else f"game_over.{game.outcome}"
        )
        words = counted(words, len(game.history)) if game.outcome == "won" else say(words)
        y = paragraph(display, words, LEFT, 26, WIDTH, WHITE) + 4
        lines = [say("game_over.puzzle", match.puzzle)] if match.puzzle else []
        if match.assisted:
            lines.append(say("game_over.assisted"))
        if match.rank is not None:
            lines.append(say("game_over.ranked", match.rank + 1))
        paragraph(display, "\n".join(lines), LEFT, y, WIDTH, GOLD)

        keys = (
            ["game_over.again", "game_over.menu"]
            if match.rank is None
            else ["game_over.sign", "game_over.decline"]
        )
        if game.history:
            keys.append("game_over.review")
        if self.has_table and match.rank is None:
            keys.append("game_over.table")
        for line, key in enumerate(keys):
            display.text(LEFT, 127 - 10 * (len(keys) - line), WIDTH, GREY).show(say(key))
