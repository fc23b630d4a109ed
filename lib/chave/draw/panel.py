"""What a player works with beside the rows: the colours, the send button, and a few words."""

from chave.draw.canvas import Canvas
from chave.draw.layout import FOOTER, HEADER, LINE, Box
from chave.draw.letters import wrap
from chave.draw.rows import Rows
from chave.draw.scene import Bar
from chave.draw.solo_board import SoloBoard
from chave.draw.sprites import BLANK, SLASH, Sheet, set_tiles
from chave.draw.text import CENTRE, Text
from chave.draw.theme import CREAM, DARK, GREEN, NAVY, TRAY, WHITE


class Palette:
    """A level's colours, with a ring behind the chosen one.

    Upright, it runs upwards, since Up is the next colour and the ring should follow it.
    """

    def __init__(
        self, canvas: Canvas, sheet: Sheet, x: int, y: int, colours: int, upright: bool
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


class Panel:
    def __init__(self, canvas: Canvas, board: Rows, palette: Palette, goal_box: Box) -> None:
        self.board, self.palette, self.goal_box = board, palette, goal_box
        half = board.sheet.width // 2
        box = Box(board.tray_x + half - 2, 0, board.pegs * half + 3, 2 * half - 3)
        self.button, self.ready = canvas.box(box, NAVY), canvas.box(box, GREEN)
        self.fill = Bar(canvas, box)
        self.tick = canvas.write(box, WHITE, "✓", CENTRE).layer
        self.strip, self.goal = canvas.layer(), canvas.layer()
        self.text: Text | None = None
        self.withdraw()

    def withdraw(self) -> None:
        """Takes the send button away."""
        self.fill.show(0)
        if not self.button.hidden:
            self.button.hidden = self.tick.hidden = self.ready.hidden = True

    def offer(self, row: int, ready: bool) -> None:
        """Puts the send button on a row. It is green once the row may go."""
        button = self.button
        if button.hidden:
            button.hidden = self.tick.hidden = False
        if self.ready.hidden == ready:
            self.ready.hidden = not ready
        self.fill.show(0)
        if (y := self.board.top(row) + 1) != button.y:
            button.y = self.ready.y = self.fill.shape.y = y
            self.tick.y = y + (button.height - 11) // 2

    def tell(self, words: str) -> None:
        """Shows the controls, or the last marks. A new line is where the words may be split."""
        raise NotImplementedError

    def introduce(self, words: str) -> None:
        """A card over rows that are still empty. Erasing `goal` takes it away."""
        box, pitch = self.goal_box, self.board.sheet.height
        lines = wrap(words, box.width - 6)
        rows = (LINE * len(lines) + 6 + pitch) // pitch  # It ends between two rows.
        self.goal.rounded(Box(box.x, box.y, box.width, min(rows * pitch - 3, 114 - box.y)), CREAM)
        self.goal.paragraph(Box(box.x + 3, box.y + 1, box.width - 6, 0), DARK, lines)


class SoloPanel(Panel):
    board: SoloBoard
    low = True

    def __init__(self, canvas: Canvas, board: SoloBoard, colours: int) -> None:
        x, y = board.area.width, board.area.y
        canvas.box(Box(x, y - 1, 160 - x, 129 - y), DARK)
        palette = Palette(canvas, board.sheet, x + 2, y, colours, True)
        super().__init__(canvas, board, palette, Box(1, y + board.sheet.height + 3, x - 2, 0))
        board.strip = True

    def tell(self, words: str) -> None:
        """When the rows need the whole height, the strip moves up over the covers."""
        low = self.board.strip_is_low()
        if not self.text or low != self.low:
            width = 160 if self.palette.colours < 10 else self.board.area.width
            box = Box(0, FOOTER.y, width, 13) if low else Box(12, 0, 148, HEADER.height - 1)
            self.strip.erase()
            self.strip.box(box, TRAY)
            self.text = self.strip.text(Box(box.x, box.y + 1, box.width, 11), DARK, CENTRE)
            self.low = low
        self.text.show(words.replace("\n", "  "))
