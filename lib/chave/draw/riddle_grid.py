"""A cell for each of a level's riddles, in a band for each grade. Solved ones are filled."""

from displayio import Bitmap

from chave.draw.canvas import Canvas
from chave.draw.layout import Box
from chave.draw.sprites import fill, palette_of
from chave.draw.text import RIGHT
from chave.draw.theme import BRONZE, CREAM, DARK, GREEN, TRAY
from chave.texts import say, say_item
from rules.riddles import LAST, PER_GRADE

ACROSS = 11
_CELL = Box(47, 20, 10, 8)  # This is the first, with the gap after it.
_BAND = 27
_SOLVED, _UNSOLVED = 0, 1  # These are tiles.


class RiddleGrid:
    def __init__(self, canvas: Canvas, unsolved: list[int]) -> None:
        x, y, width, height = _CELL
        self.cursor = canvas.box(Box(x, y, width + 2, height + 2), DARK)
        tiles, palette = Bitmap(2 * width, height, 4), palette_of((GREEN, TRAY, CREAM))
        fill(tiles, _SOLVED * width, 0, width - 2, height - 2, 1)
        fill(tiles, _UNSOLVED * width, 0, width - 2, height - 2, 2)
        # A hollow middle tells them apart without colour.
        fill(tiles, _UNSOLVED * width + 1, 1, width - 4, height - 4, 3)
        bands = []
        for grade in range(LAST // PER_GRADE):
            top = y + _BAND * grade
            canvas.write(Box(4, top + 5, x - 5, 11), BRONZE, say_item("riddle_page.grades", grade))
            cell = Box(x, top, width, height)
            bands.append(canvas.grid(cell, tiles, palette, ACROSS, PER_GRADE // ACROSS))
        for number in unsolved:
            bands[(number - 1) // PER_GRADE][(number - 1) % PER_GRADE] = _UNSOLVED
        count = say("riddle_page.about", LAST - len(unsolved), LAST)
        canvas.write(Box(60, 100, 95, 11), BRONZE, count, RIGHT)
        self.name = canvas.text(Box(4, 100, 56, 11), DARK)

    def select(self, number: int) -> None:
        grade, place = divmod(number - 1, PER_GRADE)
        self.cursor.x = _CELL.x - 2 + place % ACROSS * _CELL.width
        self.cursor.y = _CELL.y - 2 + grade * _BAND + place // ACROSS * _CELL.height
        self.name.show(say("riddle_page.title", number))
