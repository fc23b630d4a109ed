"""A table of best results, with the selected one in full below it."""

from chave.draw.canvas import Canvas
from chave.draw.layout import Box, line
from chave.draw.text import CENTRE
from chave.draw.theme import BRONZE, DARK, GOLD, GREY, WHITE
from chave.menus.keyboard import letters_that_fit, two_lines
from chave.state import dates
from chave.state.scores import Entry, from_latin_1
from chave.texts import say, say_item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

PAGE = Box(2, 15, 156, 68)
_DATE, _TOP = Box(4, 83, 70, 11), 26


class ResultsTable:
    def __init__(self, canvas: Canvas, table: "Sequence[Entry]") -> None:
        self.table, pegs = table, canvas.sprites.small.pegs
        x = 44 + 12 * len(table[0].secret)
        rows, code, name = [say_item("best_results.heads", column) for column in range(3)]
        canvas.write(Box(10, 15, 31, 11), BRONZE, rows, CENTRE)
        canvas.write(Box(42, 15, 40, 11), BRONZE, code)
        canvas.write(Box(x, 15, 40, 11), BRONZE, name)
        self.bar = canvas.box(Box(4, _TOP, 10, 11), GOLD)
        for place, entry in enumerate(table):
            y, name = _TOP + 11 * place, from_latin_1(entry.name) or "-"
            canvas.write(Box(4, y, 10, 11), BRONZE, str(place + 1), CENTRE)
            canvas.write(Box(14, y, 24, 11), DARK, str(entry.rows), CENTRE, bold=True)
            canvas.row(42, y, [pegs + peg for peg in entry.secret])
            kept = letters_that_fit(name, 151 - x)
            canvas.write(Box(x, y, 157 - x, 11), DARK, name[:kept] + "…" if name[kept:] else name)
        below = Box(4, 83, 152, 11)
        self.lines = [canvas.text(_DATE, GREY)]
        self.lines += [canvas.text(line(below, row), WHITE) for row in (1, 2)]

    def select(self, place: int) -> None:
        entry, self.bar.y = self.table[place], _TOP + 11 * place
        day = say("date_editor.format", *dates.unpack(entry.date)) if entry.date else ""
        name = two_lines(from_latin_1(entry.name) or say("best_results.unsigned"), 152)
        for text, words in zip(self.lines, (day,) + name):
            text.show(words)
