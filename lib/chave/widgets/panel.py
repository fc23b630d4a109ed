"""The column beside a solo board: the level, its rules, its colours and the buttons' meanings."""

from chave import names
from chave.texts import say
from chave.theme import GOLD, GREY, WHITE
from chave.widgets.palette import Palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Screen
    from rules.variants import Variant

LEFT, WIDTH = 96, 64


class Panel:
    def __init__(self, screen: "Screen", variant: "Variant") -> None:
        screen.note_span = LEFT - 2, WIDTH + 2
        text = screen.display.text
        text(LEFT, 0, WIDTH - 5, GOLD).show(names.title(variant))
        self.status = text(LEFT, 11, WIDTH, WHITE)
        text(LEFT, 21, WIDTH, WHITE).show(say(f"game_rule.{variant.whites}"))
        text(LEFT, 31, WIDTH, GREY).show(names.repeats(variant))
        self.palette = Palette(screen, variant.colours, LEFT, 44, (variant.colours + 1) // 2)
        self.count = text(LEFT, 77, WIDTH, GOLD)
        # For the directions, A, holding A, B, and Select with Start.
        self.legend = [text(LEFT, 67, WIDTH, WHITE)]
        for y in range(87, 127, 10):
            self.legend.append(text(LEFT, y, WIDTH, GREY))
