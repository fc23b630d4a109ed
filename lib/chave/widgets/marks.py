"""A column of answers, each two marks high, with the blacks first."""

from chave.sprites import BLACK_MARK, MARK_WIDTH, NO_MARK, WHITE_MARK, put

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Screen
    from rules import Marks


class MarkColumn:
    def __init__(self, screen: "Screen", x: int, y: int, pegs: int, rows: int = 1) -> None:
        self.pegs = pegs
        self.across = (pegs + 1) // 2
        sheet = screen.app.sprites.marks
        self.grid = screen.display.tiles(sheet, (x, y), MARK_WIDTH, self.across, rows, 0)

    def show(self, row: int, marks: "Marks | None") -> None:
        across = self.across
        tiles = [0] * across
        if marks:
            parts = [BLACK_MARK] * marks[0] + [WHITE_MARK] * marks[1]
            parts += [NO_MARK] * (self.pegs - len(parts)) + [0]
            for column in range(across):
                tiles[column] = 4 * parts[column] + parts[across + column]
        put(self.grid, row * across, tiles)
