"""The drawings of single screens: tables, charts, help's examples and the review's column."""

from chave.state import dates
from chave.texts import counted, say
from chave.widgets.board import MarkColumn
from chave.widgets.canvas import RIGHT
from chave.widgets.layout import PANEL, TILE, WIDTH, Box, across, at, in_panel
from chave.widgets.sprites import NUMBERS
from chave.widgets.theme import GOLD, GREY, LIT_ROW, SHADE, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.scores import Entry
    from chave.widgets.canvas import Canvas
    from rules import Code
    from rules.variants import Variant


class ResultsTable:
    def __init__(self, canvas: "Canvas", table: "tuple[Entry, ...]") -> None:
        self._canvas, self._table = canvas, table
        canvas.box(Box(0, 15, WIDTH, 5 * TILE), SLATE)
        self._lit = canvas.box(at(0, 15, WIDTH), LIT_ROW)
        for place, (rows, _, secret, letters) in enumerate(table):
            y, x = 15 + place * TILE, 27 + TILE * len(secret)
            canvas.row(at(-1, y), (NUMBERS + 1 + place,))
            canvas.text(at(9, y, 12), GOLD, str(rows), RIGHT)
            canvas.row(at(24, y), secret)
            name = "".join(map(chr, letters[: (159 - x) // 2])) or "-"
            kept = canvas.font.letters_that_fit(name, 153 - x)
            name = name if kept + 1 >= len(letters) else name[:kept] + "…"
            canvas.text(at(x, y, 159 - x), WHITE, name)
        parts = (72, GOLD), (83, WHITE), (93, WHITE)
        self._lines = [canvas.text(across(y), colour) for y, colour in parts]

    def select(self, place: int) -> None:
        self._lit.y = 15 + place * TILE
        rows, date, _, letters = self._table[place]
        day = say("date_editor.format", *dates.unpack(date))
        name = "".join(map(chr, letters)) or say("best_results.unsigned")
        lines = (counted("game_rule.rows", rows) + ", " + day,)
        for text, words in zip(self._lines, lines + self._canvas.two_lines(name, across(0))):
            text.show(words)


def draw_wins(canvas: "Canvas", played: str, streak: str, wins: list[int]) -> None:
    """A bar for each number of rows, under its count where that fits."""
    canvas.centred(across(16), WHITE, played)
    canvas.centred(across(27), WHITE, streak)
    canvas.centred(across(105), GREY, say("statistics.chart"))
    pitch = 156 // len(wins)
    left = (WIDTH - pitch * len(wins)) // 2
    canvas.box(Box(left, 94, pitch * len(wins), 1), SHADE)
    for index, count in enumerate(wins):
        x = left + index * pitch
        canvas.row(at(x + pitch // 2 - 5, 94), (NUMBERS + 1 + index,))
        if count:
            top = 94 - max(1, count * 42 // max(wins))
            canvas.box(Box(x + 2, top, pitch - 3, 94 - top), GOLD)
            if canvas.font.width(str(count)) < pitch:
                canvas.centred(at(x, top - TILE, pitch), WHITE, str(count))


def draw_share(canvas: "Canvas", line: int, name: str, count: int, percent: int) -> None:
    y = 22 + 29 * line
    canvas.text(at(6, y, 70), WHITE, name)
    canvas.text(at(76, y, 78), GOLD, say("statistics.share", count, percent), RIGHT)
    canvas.box(Box(6, y + 13, 148, 7), SHADE)
    if percent:
        canvas.box(Box(6, y + 13, 148 * percent // 100, 7), GOLD)


def draw_controls(canvas: "Canvas", words: str) -> None:
    room = at(57, 17, 102)
    for line in words.split("\n"):
        button, meaning = line.split(" : ")
        canvas.text(at(0, room.y, 52), GOLD, button, RIGHT)
        room = canvas.paragraph(room, meaning, WHITE, gap=2)


def draw_example(canvas: "Canvas", secret: "Code", guess: "Code", levels: "list[Variant]") -> None:
    canvas.sprites.paint(levels[0].palette)
    y, right = 105 - TILE * len(levels), 4 + TILE * len(secret)
    canvas.box(Box(2, y - 1, right + 15, 12), SHADE)
    canvas.box(Box(2, y + TILE, right + 15, TILE * len(levels)), SLATE)
    canvas.row(at(3, y), secret)
    canvas.text(at(right + 21, y, 78), GOLD, say("help_page.secret"))
    for variant in levels:
        y += TILE
        marks = variant.score(secret, guess)
        canvas.row(at(3, y), guess)
        MarkColumn(canvas, at(right, y), len(guess)).show(0, marks)
        words = say("help_page.marks", marks[0], marks[1], say(f"game_rule.{variant.whites}"))
        canvas.text(at(right + 21, y, 138 - right), GOLD, words)


class ReviewPanel:
    def __init__(self, canvas: "Canvas", peg_count: int, keys: str) -> None:
        self.lines = [canvas.text(in_panel(y), WHITE) for y in (11, 21, 35, 45)]
        canvas.text(in_panel(59), GREY, say("review_row.pick"))
        pick = at(PANEL.x - 2, 70, TILE * peg_count)
        canvas.box(pick, SLATE)
        self.pick = canvas.grid(pick, peg_count)
        self.lines += [canvas.text(in_panel(y), GOLD) for y in (84, 94)]
        canvas.text(in_panel(107), GREY, keys)
        canvas.text(in_panel(117), GREY, say("lookback.return"))
