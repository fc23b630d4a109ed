"""The drawings of pages that are mostly words."""

from chave.widgets.canvas import CENTRE, RIGHT
from chave.widgets.layout import BODY, LINE, Box, line
from chave.widgets.theme import BRONZE, CREAM, DARK, GREY, LIT, WHITE, WINE
from hardware.letters import width_of, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.widgets.canvas import Canvas
    from hardware.text import Text


def draw_controls(canvas: "Canvas", words: str) -> None:
    """Each line is a button, " : " and what it does."""
    y = BODY.y
    for each in words.split("\n"):
        button, _, meaning = each.partition(" : ")
        canvas.write(Box(3, y, 52, 11), BRONZE, button, RIGHT)
        lines = wrap(meaning, 95)
        canvas.paragraph(Box(60, y, 95, 0), DARK, lines)
        y += LINE * len(lines) + 1


def draw_example(canvas: "Canvas", lines: list[str]) -> None:
    for number, words in enumerate(lines, -len(lines)):
        canvas.write(line(Box(BODY.x, 113, BODY.width, 11), number, 12), BRONZE, words)


def draw_readings(canvas: "Canvas", names: list[str]) -> "list[Text]":
    """Names down the page. Gives the room for each one's value."""
    values = Box(68, BODY.y, 86, 11)
    for number, name in enumerate(names):
        canvas.write(line(BODY, number, 11), DARK, name)
    return [canvas.text(line(values, number, 11), LIT, RIGHT) for number in range(len(names))]


def draw_handover(canvas: "Canvas", above: str, name: str, below: str, black: bool) -> None:
    canvas.box(Box(0, 40, 160, 36), WINE if black else LIT)
    canvas.layer(3).write(Box(0, 14, 54, 11), DARK if black else CREAM, name, CENTRE, bold=True)
    canvas.write(Box(0, 24, 160, 11), WHITE, above, CENTRE)
    canvas.write(Box(0, 82, 160, 11), GREY, below, CENTRE)


def draw_label(canvas: "Canvas", title: str) -> None:
    """A page's title, as a Label."""
    x = (160 - width_of(title)) // 2
    canvas.layers.append(canvas.display.label(x, 1, title, CREAM))
