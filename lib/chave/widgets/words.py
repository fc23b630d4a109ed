"""Text in the places where most screens have it."""

from chave.theme import GOLD, GREY, SHADE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.display import Display, Text

LINE = 10


def heading(display: "Display", words: str) -> None:
    display.box(0, 0, 160, 14, SHADE)
    display.text(4, 1, min(150, display.font.width(words)), GOLD).show(words)


def paragraph(display: "Display", words: str, x: int, y: int, width: int, colour: int) -> int:
    """Gives the y of the line after it."""
    for line in display.wrap(words, width):
        if line:
            display.text(x, y, min(width, display.font.width(line)), colour).show(line)
        y += LINE if line else LINE // 2
    return y


def centred(display: "Display", words: str, y: int, colour: int) -> "Text":
    text = display.text(2, y, 156, colour, display.CENTRE)
    text.show(words)
    return text


def footer(display: "Display", words: str) -> "Text":
    """What the buttons do."""
    return centred(display, words, 117, GREY)


def two_lines(display: "Display", name: str, width: int) -> tuple[str, str]:
    """Splits a name at a space if both halves then fit, and otherwise where the line is full."""
    full = display.font.letters_that_fit(name, width)
    space = name.rfind(" ", 0, full) + 1
    if full < len(name) and space and display.font.width(name[space:]) <= width:
        full = space
    return name[:full], name[full:]
