"""A player who also reads the screen: its pixels, and the words on it."""

from typing import NamedTuple

from chave.widgets import theme
from chave_desktop.simulator import blinka
from chave_desktop.simulator.interpreter import Interpreter
from chave_desktop.workshop.autoplay.simulated import SimulatedPlayer
from support.oracle import code

RED, WHITE, OFF = "red", "white", "off"
_execute = Interpreter._execute


def _execute_and_listen(interpreter, module, file):
    """Leaves on each line's bitmap the words drawn into it, and notes which texts are used."""
    _execute(interpreter, module, file)
    if file == "/hardware/display.py":
        show = module.Text.show

        def listening_show(text, words, pitch=0):
            show(text, words, pitch)
            width = pitch * len(words) or text.font.width(words.replace("\t", " "))
            text.bitmap._inner.line = words, text.left, width

        module.Text.show = listening_show
    elif file == "/lib/chave/texts/__init__.py":
        say, interpreter.said = module.say, set()
        module.say = lambda key, *values: interpreter.said.add(key) or say(key, *values)


Interpreter._execute = _execute_and_listen


class Line(NamedTuple):
    words: str
    left: int
    right: int
    top: int
    room: int  # To spare in its own bitmap.


class Tester(SimulatedPlayer):
    __test__ = False

    def enter(self, pegs):
        super().enter(code(pegs) if isinstance(pegs, str) else pegs)

    def layers(self):
        return [layer for group in self.circuit.panel.root_group._layers for layer in group._layers]

    def lines(self):
        """The lines of text in view. Those under a later box, such as a note's, are not."""
        lines = []
        for layer in self.layers():
            if isinstance(layer, blinka.vectorio.Rectangle) and layer.height > 20:
                hides = (
                    range(layer.x, layer.x + layer.width),
                    range(layer.y, layer.y + layer.height),
                )
                lines = [n for n in lines if n.left not in hides[0] or n.top + 8 not in hides[1]]
            elif isinstance(layer, blinka.displayio.TileGrid) and hasattr(layer.bitmap, "line"):
                words, left, width = layer.bitmap.line
                if words:
                    x = layer.x + left
                    lines.append(Line(words, x, x + width, layer.y, layer.bitmap.width - width))
        return lines

    @property
    def words(self):
        return " ".join(line.words for line in self.lines())

    @property
    def lights(self):
        def name(red, green, blue):
            if red == green == blue:
                return WHITE if red else OFF
            return RED if not green and not blue else (red, green, blue)

        return [name(*light) for light in self.circuit.lights]

    def pegs_at(self, x, y, count):
        """Their colours' names, from the pixels. An empty or covered slot gives None."""
        picture, names = self.picture(), {rgb: name for name, rgb in theme.PEGS.items()}
        return [
            _among(picture.getpixel((x + 11 * slot + 1, y + 5)), names) for slot in range(count)
        ]

    def marks_at(self, x, y, pegs, pair=theme.MARKS[0]):
        """(black, white) from the pixels, after checking that the blacks come first."""
        picture, across = self.picture(), (pegs + 1) // 2
        places = [(x + 5 * (n % across), y + 2 + 5 * (n // across)) for n in range(pegs)]
        seen = [
            _among(picture.getpixel(place), dict(zip(pair, "bw", strict=True))) or "z"
            for place in places
        ]
        assert seen == sorted(seen)
        return seen.count("b"), seen.count("w")

    def pegs(self, line, count):
        """On a solo board. Line -1 is the secret."""
        return self.pegs_at(_left(count), 1 if line < 0 else 14 + 11 * line, count)

    def marks(self, line, pegs, pair=theme.MARKS[0]):
        return self.marks_at(_left(pegs) + 11 * pegs + 1, 14 + 11 * line, pegs, pair)

    def flag(self, pegs):
        """The colour of the flag beside a solo board's secret."""
        return self.pegs_at(_left(pegs) + 11 * pegs + 2, -1, 1)[0]

    def has_yellow_flag(self):
        grids = [g for g in self.layers() if hasattr(g, "_tiles")]
        return any(list(grid._tiles) == [18] and grid.tile_width == 11 for grid in grids)

    def has_send_symbol(self, line, pegs):
        return self.pegs_at(_left(pegs) + 11 * pegs, 12 + 11 * line, 1) == ["green"]

    def tune(self):
        """The pitches played since the last call."""
        pitches = [note.rate // 2 for note in self.circuit.notes]
        self.circuit.notes.clear()
        return pitches


def _left(pegs):
    return 11 + (6 - pegs) * 6


def _among(pixel, names):
    """The panel keeps five or six bits of each channel."""
    for rgb, name in names.items():
        if all(abs(a - b) <= 8 for a, b in zip(pixel, rgb.to_bytes(3), strict=True)):
            return name
    return None
