"""A screen on which a player enters a secret."""

from chave.state.draft import Draft
from chave.texts import say
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.panel import Palette
from chave.widgets.sprites import BLANK, CURSOR, SEND, set_tiles
from chave.widgets.theme import GREY, LIT_ROW, WHITE
from hardware.keys import VERTICAL, A, B
from rules.game import IllegalMove, check_secret

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.routes import Route
    from rules.variants import Variant


class SecretEntry(Screen):
    holds: tuple[str, ...] = (A, B)

    def on_secret(self, secret: tuple[int, ...]) -> "Route":
        raise NotImplementedError

    def begin(self, variant: "Variant", title: str, words: str, keys: str) -> None:
        canvas = self.canvas
        canvas.sprites.paint(variant.palette)
        self.signals.show()
        self._variant, self.draft = variant, Draft(variant)
        canvas.heading(title)
        canvas.paragraph(layout.SECRET_WORDS, words, WHITE)
        frame, slots, colours = layout.secret_entry(variant.pegs + 1, variant.colours)
        canvas.box(frame, LIT_ROW)
        self._pegs = canvas.grid(slots, variant.pegs + 1)
        self._cursor = canvas.grid(slots, variant.pegs + 1)
        self._palette = Palette(canvas, colours, variant.colours, variant.colours)
        self._keys = canvas.centred(layout.ABOVE_FOOTER, GREY)
        canvas.footer(keys)
        self._show()

    def on_key(self, key: str) -> "Route | None":
        if self.draft.edit(key):
            try:
                secret = check_secret(self._variant, self.draft.pegs)
            except IllegalMove as refusal:
                self.warn(say(f"refusals.{refusal.reason}"))
                return None
            return self.on_secret(secret)
        if key in VERTICAL:
            self.signals.cue("peg")
        self._show()
        return None

    def _show(self) -> None:
        draft = self.draft
        set_tiles(self._pegs, 0, draft.pegs + [SEND if all(draft.pegs) else BLANK])
        cursor = [BLANK] * (len(draft.pegs) + 1)
        cursor[draft.slot] = CURSOR
        set_tiles(self._cursor, 0, cursor)
        self._palette.point(draft.colour())
        self._keys.show(say("own_secret.done" if draft.on_send() else "own_secret.keys"))
