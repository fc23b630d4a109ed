"""A level's colours, with a ring behind the chosen one."""

from chave.widgets.layout import Box
from chave.widgets.sprites import BLANK, SLASH, set_tiles
from chave.widgets.theme import WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.widgets.canvas import Canvas
    from chave.widgets.sprites import Sheet


class Palette:
    """Upright, it runs upwards, since Up is the next colour and the ring should follow it."""

    def __init__(
        self, canvas: "Canvas", sheet: "Sheet", x: int, y: int, colours: int, upright: bool
    ) -> None:
        self.sheet, self.colours, self.upright = sheet, colours, upright
        tile = Box(x, y, sheet.width, sheet.height)
        self.ring = canvas.box(Box(x - 1, y - 1, sheet.width + 1, sheet.width + 1), WHITE)
        across, down = (1, colours) if upright else (colours, 1)
        self.grid = canvas.grid(tile, sheet.bitmap, canvas.sprites.palette, across, down)
        self.slashes = canvas.grid(tile, sheet.bitmap, canvas.sprites.palette, across, down)
        self.shown: object = None

    def show(self, colour: int, crossed: int = 0, dimmed: int = 0) -> None:
        """The last two have a bit for each colour: the player's crosses, and the notes'."""
        sheet, ring = self.sheet, self.ring
        if ring.hidden != (not colour):
            ring.hidden = not colour
        if colour and self.upright:
            ring.y = self.grid.y - 1 + (self.colours - colour) * sheet.height
        elif colour:
            ring.x = self.grid.x - 1 + (colour - 1) * sheet.width
        if self.shown == (crossed, dimmed):
            return
        self.shown = crossed, dimmed
        for peg in range(1, self.colours + 1):
            place = self.colours - peg if self.upright else peg - 1
            ghost = (crossed | dimmed) >> peg & 1
            set_tiles(self.grid, place, (peg + (sheet.ghosts if ghost else sheet.pegs),))
            set_tiles(self.slashes, place, (SLASH if crossed >> peg & 1 else BLANK,))
