"""A screen on which a player enters a secret."""

from chave.state.draft import Draft
from chave.texts import say
from chave.ui.editing import Editing
from chave.widgets.board import Board
from chave.widgets.panel import SoloPanel
from rules.game import IllegalMove, check_secret

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.routes import Route
    from rules.variants import Variant


class SecretEntry(Editing):
    hushed = True

    def on_secret(self, secret: tuple[int, ...]) -> "Route":
        raise NotImplementedError

    def begin(self, variant: "Variant", title: str, words: str, keys: str) -> None:
        self.signals.show()
        self.variant, self.draft = variant, Draft(variant)
        self.board = board = Board(self.canvas, variant, 1)
        board.numbers.layer.hidden = True
        board.title(title)
        self.panel = SoloPanel(self.canvas, board, variant.colours)
        self.show_rows()
        self.panel.introduce(words)
        self.panel.tell(keys)

    def on_send(self, held: bool) -> "Route | None":
        try:
            return self.on_secret(check_secret(self.variant, self.draft.pegs))
        except IllegalMove as refusal:
            self.warn(say(f"refusals.{refusal.reason}"))
        return None
