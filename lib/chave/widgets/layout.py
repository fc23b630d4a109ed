"""Where things are on the screen. Screens name these boxes, and widgets draw inside them."""

from collections import namedtuple

Box = namedtuple("Box", "x y width height")

WIDTH, HEIGHT = 160, 128
LINE = 10  # Lines of text are this far apart.
TILE = 11


def line(box: Box, number: int, pitch: int = LINE) -> Box:
    """One line of a box, counting from 0."""
    return Box(box.x, box.y + number * pitch, box.width, pitch)


def at(x: int, y: int, width: int = TILE) -> Box:
    return Box(x, y, width, TILE)


SCREEN = Box(0, 0, WIDTH, HEIGHT)
HEADER = Box(0, 0, WIDTH, 14)
BODY = Box(4, 22, WIDTH - 8, HEIGHT - 44)
FOOTER = at(2, HEIGHT - TILE, WIDTH - 4)
ABOVE_FOOTER = line(FOOTER, -1, TILE)
BATTERY = at(WIDTH - 10, 0)
BOARD = Box(0, 0, 94, HEIGHT)
PANEL = Box(BOARD.width + 2, 0, WIDTH - BOARD.width - 2, HEIGHT)
PANEL_NOTE = Box(BOARD.width, 0, WIDTH - BOARD.width, HEIGHT)
LEFT_HALF = Box(0, 0, 73, HEIGHT)
RIGHT_HALF = Box(WIDTH - LEFT_HALF.width, 0, LEFT_HALF.width, HEIGHT)
LIST = Box(4, 19, 150, 84)


def in_panel(y: int) -> Box:
    return at(PANEL.x, y, PANEL.width)


def across(y: int) -> Box:
    return at(FOOTER.x, y, FOOTER.width)


def secret_entry(slots: int, colours: int) -> tuple[Box, Box, Box]:
    """The frame, the slots in it, and the palette."""
    left = (WIDTH - slots * TILE) // 2
    frame = Box(left - 4, 53, slots * TILE + 8, TILE + 6)
    return frame, at(left, 56), at((WIDTH - colours * TILE) // 2, 78)


LOGO, LOGO_PEGS = at(4, -2), at(98, 3)
SECRET_WORDS = Box(4, 18, 152, 30)
SETTINGS_SAMPLE = Box(100, 1, 48, 12), at(101, 2), at(136, 1)
DATE_DIALS = [at(22, 54, 22), at(48, 54, 56), at(108, 54, 30)]
PUZZLE_DIALS = [at(14, 25, 132)] + [at(41 + 16 * digit, 53, 14) for digit in range(5)]
PUZZLE_WORDS = across(76)
HANDOVER_BAND, HANDOVER_ABOVE, HANDOVER_BELOW = Box(0, 40, WIDTH, 36), across(24), across(82)
THINKING_WORDS, PROGRESS = across(44), Box(20, 62, 120, 6)
DUEL_STATUS, DUEL_SIDES = across(104), at(LEFT_HALF.width + 1, 14, 12)
OUTCOME, OUTCOME_KEYS = in_panel(26), in_panel(127)
MISTAKE_MARKS, MISTAKE_KEYS = (in_panel(28), in_panel(60)), in_panel(107)
HELP_WORDS = Box(3, 16, 154, 100)
NO_RESULTS = across(50)
SIGN_TITLE, SIGN_DATE, SIGN_NAME = at(3, 0, 76), at(78, 0, 74), Box(0, 12, WIDTH, 24)
SIGN_LINES, KEYBOARD = across(13), across(39)
CHECK_NAMES, CHECK_VALUES, CHECK_PITCH = at(4, 17, 70), at(70, 17, 86), 12
