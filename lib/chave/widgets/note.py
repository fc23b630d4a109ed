"""A remark, a warning or a question, laid over the bottom of an area."""

from chave.texts import say
from chave.widgets.layout import HEIGHT, LINE, TILE, Box, at
from chave.widgets.sprites import YELLOW_FLAG
from chave.widgets.theme import GOLD, SHADE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.widgets.canvas import Canvas


def draw_note(canvas: "Canvas", area: Box, words: str, flag: bool, question: bool) -> None:
    left, width = area.x, area.width
    # The flag stands beside a wide note's words, and above a narrow one's.
    indent = TILE + 4 if flag and width > 100 else 2
    lines = [""] if flag and indent == 2 else []
    lines += canvas.display.wrap(words, width - indent)
    if question:
        lines.append(say("question.answer"))
    top = min(101, 125 - LINE * len(lines))
    if width < 100:
        top -= (top - 67) % LINE  # That is the edge of one of the panel's lines.
    canvas.box(Box(left, top, width, HEIGHT - top), SHADE)
    canvas.box(Box(left, top, width, 1), GOLD)
    if flag:
        canvas.row(at(left + 1, top + 2), (YELLOW_FLAG,))
    for index, line in enumerate(lines):
        colour = GOLD if question and index == len(lines) - 1 else WHITE
        canvas.text(at(left + indent, top + 2 + index * LINE, width - indent), colour, line)
