"""A solo board: the secret under its covers, and numbered rows below it."""

from chave.draw.canvas import Canvas
from chave.draw.layout import FOOTER, Box
from chave.draw.letters import width_of
from chave.draw.rows import Rows
from chave.draw.sprites import COVER, set_tiles
from chave.draw.text import RIGHT, Text
from chave.draw.theme import CREAM, GOLD, GREY, NAVY, STRIPE
from chave.texts import say
from rules.variants import Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code

BIG_ROWS = 6


class SoloBoard(Rows):
    above: Text | None = None
    below: Text | None = None
    strip = False  # Whether a strip of words stands under the rows, while they leave it room.
    full_height = False  # Notes of ten colours reach the bottom of the screen, as late rows do.

    def __init__(self, canvas: Canvas, variant: Variant, rows: int, big: bool = False) -> None:
        sheet, pegs = canvas.sprites.sheet_for(variant, big), variant.pegs
        width, pitch = sheet.width, sheet.height
        top, lines = pitch + 3 - pitch // 16, min(rows, 110 // pitch)
        area = Box(0, top, 158 - width, lines * pitch)
        spare = 6 * 12 - pegs * width
        x = 12 + spare // 4
        canvas.box(Box(0, 0, 160, top - 1), NAVY)
        for line in range(1, lines if pitch > 11 else 0, 2):
            canvas.box(Box(0, top + line * pitch, area.width, pitch), STRIPE)
        super().__init__(canvas, sheet, area, pegs, x, x + pegs * width - 2 + spare // 4)
        self.canvas, self.total = canvas, rows
        self.signs = canvas.layer()  # Made later, they must still lie under any card.
        self.numbers = canvas.text(Box(0, top + (pitch - 11) // 2, 10, area.height), GREY, RIGHT)
        self.numbers.pitch = pitch
        tile = Box(x, 1, width, pitch)
        self.secret = canvas.grid(tile, sheet.bitmap, canvas.sprites.palette, pegs)
        set_tiles(self.secret, 0, [COVER] * pegs)

    def title(self, words: str, streak: int = 0) -> None:
        x = self.x + self.pegs * self.sheet.width + 3
        box, flame = Box(x, (self.area.y - 12) // 2, 158 - x, 11), f"♨{streak}"
        spare = box.width - width_of(words, True)
        self.canvas.write(box, CREAM, words, bold=spare >= 0)
        if streak > 1 and spare > width_of(flame) + 2:
            self.canvas.write(box, GOLD, flame, RIGHT)

    def uncover(self, secret: "Code") -> None:
        set_tiles(self.secret, 0, [self.sheet.pegs + peg for peg in secret])

    def strip_is_low(self) -> bool:
        bottom = self.area.y + min(self.total, len(self.history) + 1) * self.sheet.height
        low: bool = bottom <= FOOTER.y and not self.full_height
        return low

    def room(self) -> int:
        return min(super().room(), 9 if self.strip and self.strip_is_low() else 10)

    def arrange(self, rows: list[int]) -> None:
        """Rows out of view are announced: played ones on top, and those to come at the bottom."""
        super().arrange(rows)
        self.numbers.show("\n".join([str(row + 1) for row in rows]))
        last, played = rows[-1], len(self.history)
        hidden = last + 1 - len(rows) + max(0, played - 1 - last)
        if hidden or self.above:
            self.above = self.above or self.signs.text(Box(0, 1, 12, 11), GOLD)
            self.above.show(f"{'▲' if rows[0] else '▼'}{min(9, hidden)}" if hidden else "")
        later = self.total - 1 - last if last >= played else 0
        if later:
            x, _, width, _ = self.frame(last, self.pegs)
            below = self.below = self.below or self.signs.text(Box(0, 0, 40, 11), GREY)
            below.layer.x = x + 1 if last > played else x + width + 1
            below.layer.y = self.top(last) + (self.sheet.height - 11) // 2
            below.show(say("guessing.hidden", later) if last > played else f"▼{later}")
        elif self.below:
            self.below.show("")
