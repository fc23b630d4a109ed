"""A player who also reads the screen: its pixels, and the words on it."""

from typing import NamedTuple

from chave.draw import theme
from chave_desktop.simulator import blinka
from chave_desktop.simulator.interpreter import Interpreter
from chave_desktop.simulator.state import save_count
from chave_desktop.workshop.autoplay.simulated import SimulatedPlayer
from support.oracle import code

RED, WHITE, OFF = "red", "white", "off"
_execute = Interpreter._execute


def _lines_of(text, width_of):
    room = text.bitmap.width
    for number, words in enumerate(text.words.split("\n")):
        width = text.spacing * len(words) or width_of(words, text.bold)
        left = max(0, room - width) * text.align // 2
        if words:
            yield Line(words, left, left + width, number * text.pitch, room - width)


def _execute_and_listen(interpreter, module, file):
    """Leaves on each text's bitmap the words drawn into it, and notes which texts are used."""
    _execute(interpreter, module, file)
    if file == "/lib/chave/draw/text.py":
        show, letters = module.Text.show, interpreter.modules["chave.draw.letters"]

        def listening_show(text, words):
            show(text, words)
            text.bitmap._inner.lines = list(_lines_of(text, letters.width_of))

        module.Text.show = listening_show
    elif file == "/lib/adafruit_display_text/bitmap_label.py":
        place = module.Label._place_text

        def listening_place(label, bitmap, words, *others):
            bitmap._inner.lines = [Line(words, 0, bitmap.width - 1, 0, 0)]
            return place(label, bitmap, words, *others)

        module.Label._place_text = listening_place
    elif file == "/lib/chave/texts/__init__.py":
        look_up, interpreter.said = module._look_up, set()
        module._look_up = lambda key: interpreter.said.add(key) or look_up(key)


Interpreter._execute = _execute_and_listen


class Line(NamedTuple):
    words: str
    left: int
    right: int
    top: int
    room: int  # To spare in its own bitmap.


class Tester(SimulatedPlayer):
    __test__ = False

    def __enter__(self):
        self._saves_before = save_count(self.circuit.state)
        return super().__enter__()

    @property
    def saves(self):
        """How many there have been since power-on."""
        return save_count(self.circuit.state) - self._saves_before

    def module(self, name):
        """The board's own copy. One that draws can't be imported here."""
        return self.handheld.interpreter.modules[name]

    def think_slowly(self):
        """From now on a job gets one slice in each frame."""
        self.module("chave.tasks")._WORK_MS = 0

    def enter(self, pegs):
        super().enter(code(pegs) if isinstance(pegs, str) else pegs)

    def pause_and(self, item):
        """Chooses from the pause menu, says yes to its question, and waits for what follows."""
        self.press("start")
        self.choose(item)
        self.agree()
        self.settle()

    def more(self, item):
        """Opens the results, the statistics, the help or the settings, from the menu."""
        self.to_menu()
        self.press("start")
        self.choose(item)

    def win(self, rows):
        """Cracks the code with that many rows, all different."""
        secret = self.view.secret
        misses = [(a, b, *[1] * (len(secret) - 2)) for a in range(1, 7) for b in (1, 2)]
        for guess in [miss for miss in misses if miss != secret][: rows - 1] + [secret]:
            self.play(guess)

    def layers(self):
        """Each layer that isn't hidden, from the bottom up, and the scale that it is drawn at."""
        return [(layer, scale) for layer, scale, _ in self._placed(self.circuit.panel.root_group)]

    def _placed(self, group, scale=1, origin=(0, 0)):
        for layer in group._layers:
            if isinstance(layer, blinka.displayio.Group):
                inner = origin[0] + layer.x, origin[1] + layer.y
                yield from self._placed(layer, scale * layer.scale, inner)
            elif not layer.hidden:
                yield layer, scale, origin

    def lines(self):
        """The lines of text in view. Those that start under a later box, a card's say, are not."""
        lines = []
        for layer, scale, origin in self._placed(self.circuit.panel.root_group):
            if isinstance(layer, blinka.vectorio.Rectangle):
                across = range(layer.x, layer.x + layer.width)
                down = range(layer.y, layer.y + layer.height)
                lines = [n for n in lines if n.left not in across or n.top + 5 not in down]
                continue
            lines += _lines_on(layer, scale, origin)
        return lines

    def overprinted(self):
        """Each pair of lines that share some pixels, with no box laid between them."""
        pairs, drawn = [], []
        for layer, scale, origin in self._placed(self.circuit.panel.root_group):
            if isinstance(layer, blinka.vectorio.Rectangle):
                for _, boxes in drawn:
                    boxes.append(layer)
                continue
            for line in _lines_on(layer, scale, origin):
                pairs += [(under, line) for under, boxes in drawn if _meet(under, line, boxes)]
                drawn.append((line, []))
        return pairs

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

    @property
    def board(self):
        screen = self.app.screen
        holders = screen, getattr(screen, "editor", None), getattr(screen, "explanation", None)
        return next(holder.board for holder in holders if hasattr(holder, "board"))

    def pegs(self, row, board=None):
        """A row's colours by name, from the pixels. A hole, a cover or a ghost gives None.

        Row -1 is the secret. A duel's left half is `board.other`.
        """
        screen = self.app.screen
        if row < 0 and self.view.screen == "game_over":  # It has no board.
            covers, pegs = screen.ending.covers, screen.match.game.variant.pegs
            return self.pegs_at(covers.x, covers.y, pegs, screen.ending.sheet.width)
        board = board or self.board
        x, y = (board.secret.x, board.secret.y) if row < 0 else (board.x, board.top(row))
        return self.pegs_at(x, y, board.pegs, board.sheet.width)

    def pegs_at(self, x, y, count, width=12):
        picture, names = self.picture(), {rgb: name for name, rgb in theme.PEGS.items()}
        places = [(x + width * slot + width - 3, y + width // 2 - 1) for slot in range(count)]
        return [_among(picture.getpixel(place), names) for place in places]

    def marks(self, row, board=None, pair=theme.MARKS[0]):
        """(black, white) from the pixels, after checking that the blacks come first."""
        board, picture = board or self.board, self.picture()
        half, names = board.sheet.width // 2, dict(zip(pair, "bw", strict=True))
        x, y = board.tray_x + half + 2, board.top(row) + half - 1
        seen = [
            _among(picture.getpixel((x + half * n, y)), names) or "z" for n in range(board.pegs)
        ]
        assert seen == sorted(seen)
        return seen.count("b"), seen.count("w")

    def flags(self):
        """The colours of the flags in view."""
        sprites = self.module("chave.draw.sprites")
        names = {
            sprites.YELLOW_FLAG: "yellow",
            sprites.GREEN_FLAG: "green",
            sprites.RED_FLAG: "red",
        }
        grids = [layer for layer, _ in self.layers() if getattr(layer, "tile_width", 0) == 12]
        return [names[tile] for grid in grids for tile in grid._tiles if tile in names]

    def area(self, rgb, box=(0, 0, 160, 128)):
        """How many pixels of a colour lie within (left, top, right, bottom)."""
        colours = self.picture().crop(box).getcolors()
        return sum(count for count, pixel in colours if _among(pixel, {rgb: True}))

    def stars(self):
        """How many of an ending's three stars are full."""
        return sum(self.area(theme.GOLD, (x, 54, x + 20, 73)) > 50 for x in (51, 71, 91))

    def tune(self):
        """The pitches played since the last call."""
        pitches = [note.rate // 2 for note in self.circuit.notes]
        self.circuit.notes.clear()
        return pitches


def _lines_on(layer, scale, origin):
    for words, left, right, top, room in getattr(layer.bitmap, "lines", ()):
        left, right = (origin[0] + scale * (layer.x + edge) for edge in (left, right))
        yield Line(words, left, right, origin[1] + scale * (layer.y + top), room)


def _meet(a, b, boxes):
    down = range(max(a.top, b.top) + 1, min(a.top, b.top) + 11)
    across = range(max(a.left, b.left), min(a.right, b.right))
    if not (down and across):
        return False
    for y in down:
        bare = set(across)
        for box in boxes:
            if 0 <= y - box.y < box.height:
                bare.difference_update(range(box.x, box.x + box.width))
        if bare:
            return True
    return False


def _among(pixel, names):
    """The panel keeps five or six bits of each channel."""
    for rgb, name in names.items():
        if all(abs(a - b) <= 8 for a, b in zip(pixel, rgb.to_bytes(3), strict=True)):
            return name
    return None
