"""A duel as one player sees it: their own guesses on the right, and the opponent's on the left.

Rows fill upwards. The player's secret is at the bottom left, and the opponent's at the top right.
"""

from chave.draw.canvas import Canvas
from chave.draw.layout import Box
from chave.draw.letters import tiny, width_of
from chave.draw.panel import Palette, Panel
from chave.draw.rows import NO_ROW, Rows
from chave.draw.sprites import COVER, FACES, HOLE, Sheet, load, set_tiles
from chave.draw.text import CENTRE, RIGHT
from chave.draw.theme import CREAM, DARK, GOLD, GREY, NAVY, PLUM, WINE
from chave.state.match import PLAYERS, DuelMatch
from chave.state.scores import OPPONENTS
from chave.texts import say

_THEIRS, _MINE = Box(0, 14, 76, 100), Box(85, 14, 75, 100)


class DuelBoard(Rows):
    upward = True

    def __init__(self, canvas: Canvas, match: DuelMatch, player: int) -> None:
        mine, theirs, sprites = match.side(player), match.side(1 - player), canvas.sprites
        self.name, pegs = name_of(match, player), mine.variant.pegs
        sprites.paint(mine.variant.palette)
        sheet = sprites.style(Sheet(load("duel-pegs"), 10, 10, HOLE, 15), HOLE, 8)
        covers = min(_MINE.x, 109 - width_of(self.name))
        canvas.box(Box(0, 0, 76, 128), WINE)
        canvas.box(_THEIRS, PLUM)
        canvas.box(Box(min(76, covers - 2), 0, 88, 13), NAVY)
        canvas.box(Box(76, 13, 9, 101), DARK)
        canvas.box(Box(76, 114, 84, 14), DARK)
        self.other = Rows(canvas, sheet, _THEIRS, pegs, 0, 46)
        self.other.upward, self.other.history = True, theirs.history
        super().__init__(canvas, sheet, _MINE, pegs, _MINE.x, 130)
        self.history, self.crossed = mine.history, match.crossed[player]
        self.numbers = canvas.text(Box(76, _MINE.y + 2, 9, 101), GREY, CENTRE)
        self.secret = canvas.grid(Box(covers, 2, 10, 10), sheet.bitmap, sprites.palette, pegs)
        set_tiles(self.secret, 0, [COVER] * pegs)
        self.own = canvas.grid(Box(1, 117, 10, 10), sheet.bitmap, sprites.palette, pegs)
        set_tiles(self.own, 0, [HOLE + peg for peg in theirs.secret])
        if match.opponent:
            canvas.row(2, 1, (FACES + match.opponent,))
        rival = name_of(match, 1 - player)
        canvas.write(Box(16 if match.opponent else 3, 1, 56, 11), CREAM, rival, bold=True)
        canvas.write(Box(covers + 51, 1, 109 - covers, 11), CREAM, self.name, CENTRE)
        if any(match.series) and not match.game.outcome:
            # As in the menu, White's wins come first. Against the computer, those are the player's.
            series = "-".join([str(min(99, wins)) for wins in match.series])
            canvas.write(Box(52, 116, 23, 11), GOLD, series, RIGHT)

    def draw(self) -> None:
        """Both halves scroll together, so that a round is always one line."""
        super().draw()
        self.other.arrange(self.rows)
        digits = ["" if row == NO_ROW else str(row + 1) for row in reversed(self.rows)]
        self.numbers.show(tiny("\n".join(digits)))


class DuelPanel(Panel):
    board: DuelBoard
    bubble: Box | None = None

    def __init__(self, canvas: Canvas, board: DuelBoard, colours: int) -> None:
        palette = Palette(canvas, board.sheet, 79, 117, colours, False)
        super().__init__(canvas, board, palette, Box(4, 57, 152, 0))

    def tell(self, words: str) -> None:
        """A bubble over the player's empty rows, covering whole ones so that none is cut in half.

        Once few are empty it moves over the opponent's oldest, and says whose it is.
        """
        height = 10 * words.count("\n") + 11
        box = Box(84, 13, 76, height)
        if words and len(self.board.history) > 7 - words.count("\n"):
            box, words = Box(0, 104 - height, 76, height + 10), self.board.name + ":\n" + words
        if not words or box != self.bubble:
            self.strip.erase()
            self.text, self.bubble = None, box
        if words and not self.text:
            self.strip.box(box, CREAM)
            self.text = self.strip.text(Box(box.x + 2, box.y, 74, box.height), DARK)
        if self.text:
            self.text.show(words)


def name_of(match: DuelMatch, player: int) -> str:
    if not match.opponent:
        return say("duel_board." + PLAYERS[player])
    return say(f"opponent.{OPPONENTS[match.opponent]}") if player else say("duel_board.you")
