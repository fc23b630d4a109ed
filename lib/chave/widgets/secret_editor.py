"""A screen on which a player enters a secret."""

from chave.draft import Draft
from chave.screen import Screen
from chave.sprites import BLANK, CURSOR, SEND, SIZE, put
from chave.texts import say
from chave.theme import GREY, LIT_ROW, WHITE
from chave.widgets.palette import Palette
from chave.widgets.words import centred, footer, paragraph
from hardware.keys import VERTICAL, A, B
from rules.game import IllegalMove, check_secret

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Route
    from rules.variants import Variant

_TOP = 56


class SecretEditor(Screen):
    holds: tuple[str, ...] = (A, B)

    def on_secret(self, secret: tuple[int, ...]) -> "Route":
        raise NotImplementedError

    def begin(self, variant: "Variant", words: str, keys: str) -> None:
        display, sprites = self.display, self.app.sprites
        sprites.paint(variant.palette, self.session.settings)
        self.app.signals.show()
        self.variant, self.draft = variant, Draft(variant)
        paragraph(display, words, 4, 18, 152, WHITE)
        left = (160 - (variant.pegs + 1) * SIZE) // 2
        display.box(left - 4, _TOP - 3, (variant.pegs + 1) * SIZE + 8, SIZE + 6, LIT_ROW)
        self.pegs = sprites.grid(left, _TOP, variant.pegs + 1)
        self.cursor = sprites.sprite(left, _TOP, CURSOR)
        left = (160 - variant.colours * SIZE) // 2
        self.palette = Palette(self, variant.colours, left, 78, variant.colours)
        self.keys = centred(display, "", 106, GREY)
        footer(display, keys)
        self.show()

    def on_key(self, key: str) -> "Route":
        if self.draft.edit(key):
            try:
                secret = check_secret(self.variant, self.draft.pegs)
            except IllegalMove as refusal:
                self.warn(say(f"refusals.{refusal.reason}"))
                return None
            return self.on_secret(secret)
        if key in VERTICAL:
            self.app.signals.cue("peg")
        self.show()
        return None

    def show(self) -> None:
        draft = self.draft
        put(self.pegs, 0, draft.pegs + [SEND if all(draft.pegs) else BLANK])
        self.cursor.x = self.pegs.x + draft.slot * SIZE
        self.palette.point(draft.colour())
        self.keys.show(say("own_secret.done" if draft.on_send() else "own_secret.keys"))
