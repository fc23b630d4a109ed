"""A column of answers, each two marks high, with the blacks first."""

from chave.sprites import BLACK_MARK, MARK_WIDTH, NO_MARK, WHITE_MARK, put

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Screen
    from rules import Marks


class MarkColumn:
    def __init__(self, screen: "Screen", x: int, y: int, pegs: int, rows: int = 1) -> None:
        self._pegs = pegs
        self._across = (pegs + 1) // 2
        sheet = screen.app.sprites.marks
        self._grid = screen.display.tiles(sheet, (x, y), MARK_WIDTH, self._across, rows, 0)

    def show(self, row: int, marks: "Marks | None") -> None:
        across = self._across
        tiles = [0] * across
        if marks:
            each = [BLACK_MARK] * marks[0] + [WHITE_MARK] * marks[1]
            each += [NO_MARK] * (self._pegs - len(each)) + [0]
            for column in range(across):
                tiles[column] = 4 * each[column] + each[across + column]
        put(self._grid, row * across, tiles)
