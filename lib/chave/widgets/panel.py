"""What stands beside a board: the level, its rules, its colours and the buttons' meanings."""

from chave.texts import names, say
from chave.widgets.board import Board, MarkColumn
from chave.widgets.canvas import RIGHT
from chave.widgets.layout import LEFT_HALF, PANEL, RIGHT_HALF, TILE, Box, at, in_panel
from chave.widgets.sprites import BLANK, CROSS, CURSOR, set_tiles
from chave.widgets.theme import GOLD, GREY, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.widgets.canvas import Canvas
    from hardware.display import Text
    from rules import History, Marks
    from rules.variants import Variant


class Palette:
    """A level's colours, with a ring round the chosen one and the player's crosses."""

    def __init__(self, canvas: "Canvas", box: Box, colours: int, across: int) -> None:
        down = (colours + across - 1) // across
        self.colours, self.across, self._box = colours, across, box
        canvas.box(Box(box.x, box.y, across * TILE, down * TILE), SLATE)
        set_tiles(canvas.grid(box, across, down), 0, range(1, colours + 1))
        self._crosses, self._cursor = canvas.grid(box, across, down), canvas.grid(box, 1)

    def point(self, colour: int) -> None:
        if colour:
            down, across = divmod(colour - 1, self.across)
            self._cursor.x, self._cursor.y = self._box.x + across * TILE, self._box.y + down * TILE
        set_tiles(self._cursor, 0, (CURSOR if colour else BLANK,))

    def cross(self, crossed: int) -> None:
        for colour in range(1, self.colours + 1):
            set_tiles(self._crosses, colour - 1, (CROSS if crossed >> colour & 1 else BLANK,))


class Panel:
    palette: Palette
    info_line: "Text"
    _legend: "list[Text | None]"

    def show_legend(self, *lines: str) -> None:
        """They are for the directions, A, holding A, B, and Select with Start."""
        for text, words in zip(self._legend, lines):
            if text:
                text.show(words)


class SoloPanel(Panel):
    def __init__(self, canvas: "Canvas", variant: "Variant") -> None:
        draw_title(canvas, names.title(variant))
        self.status = canvas.text(in_panel(11), WHITE)
        canvas.text(in_panel(21), WHITE, say(f"game_rule.{variant.whites}"))
        canvas.text(in_panel(31), GREY, names.repeats(variant))
        self.palette = Palette(canvas, in_panel(44), variant.colours, (variant.colours + 1) // 2)
        self.info_line = canvas.text(in_panel(77), GOLD)
        self._legend = [canvas.text(in_panel(67), WHITE)]
        self._legend += [canvas.text(in_panel(y), GREY) for y in range(87, 127, 10)]


class DuelPanel(Panel):
    def __init__(self, canvas: "Canvas", variant: "Variant", status: str) -> None:
        self.palette = Palette(canvas, at(LEFT_HALF.width + 1, 14), variant.colours, 1)
        text = canvas.text
        text(at(LEFT_HALF.width + 4, 1, 6), WHITE, "↕")
        text(at(0, 104, 62), GOLD, status)
        text(at(63, 104, 38), WHITE, say(f"game_rule.{variant.whites}"))
        self.info_line = text(at(104, 104, 56), GOLD, "", RIGHT)
        a, b, more = (text(at(x, 116, width), GREY) for x, width in ((0, 48), (50, 46), (96, 64)))
        self._legend = [None, a, None, b, more]


class DuelBoard(Board):
    """The player's half. The opponent's scrolls with it, so that a round is always one line."""

    def __init__(self, canvas: "Canvas", variant: "Variant", theirs: "History") -> None:
        self.other, self._theirs = Board(canvas, variant, LEFT_HALF), theirs
        super().__init__(canvas, variant, RIGHT_HALF)

    def show(self, history: "History", row: int) -> None:
        super().show(history, row)
        self.other.show(self._theirs, row)
        self.other.unlight()


def draw_title(canvas: "Canvas", title: str, variant: "Variant | None" = None) -> None:
    canvas.text(at(PANEL.x, 0, PANEL.width - 5), GOLD, title)
    if variant:
        canvas.text(in_panel(11), WHITE, say(f"game_rule.{variant.whites}"))


def draw_marks(canvas: "Canvas", box: Box, words: str, peg_count: int, marks: "Marks") -> None:
    canvas.text(box, WHITE, words)
    canvas.box(Box(box.x, box.y + 12, 19, 13), SLATE)
    MarkColumn(canvas, at(box.x + 2, box.y + 13), peg_count).show(0, marks)
    canvas.text(at(box.x + 24, box.y + 13, 24), GOLD, say("wrong_mark.marks", *marks))
