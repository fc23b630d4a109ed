"""A level's colours, with a ring round the chosen one and the player's crosses."""

from chave.sprites import BLANK, CROSS, CURSOR, SIZE, put
from chave.theme import SLATE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Screen


class Palette:
    def __init__(self, screen: "Screen", colours: int, x: int, y: int, across: int) -> None:
        sprites = screen.app.sprites
        down = (colours + across - 1) // across
        self.colours, self.across = colours, across
        screen.display.box(x, y, across * SIZE, down * SIZE, SLATE)
        self.pegs = sprites.grid(x, y, across, down)
        put(self.pegs, 0, range(1, colours + 1))
        self.crossed = sprites.grid(x, y, across, down)
        self.cursor = sprites.sprite(x, y, BLANK)

    def point(self, colour: int) -> None:
        if colour:
            down, across = divmod(colour - 1, self.across)
            self.cursor.x, self.cursor.y = self.pegs.x + across * SIZE, self.pegs.y + down * SIZE
        put(self.cursor, 0, (CURSOR if colour else BLANK,))

    def cross(self, crossed: int) -> None:
        for colour in range(1, self.colours + 1):
            put(self.crossed, colour - 1, (CROSS if crossed >> colour & 1 else BLANK,))
