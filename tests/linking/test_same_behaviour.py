"""Each program must print the same linked as it does unlinked, on CPython and on MicroPython."""

import pytest

from chave_desktop.linking import link, link_as_text, units
from support.linked import compiler, game, run, script, source

PROGRAMS = {
    "one name in two modules": script(
        """
        from rules import other
        from rules.other import SIZE as THEIRS, helper as theirs
        SIZE = [1]
        def helper():
            return "main", SIZE
        def main():
            helper_2 = "a local with the obvious new name"
            print(helper(), theirs(), other.helper(), THEIRS, helper_2)
        """,
        other="SIZE = [2]\ndef helper():\n    return 'other', SIZE\n",
    ),
    "a local with the name behind an alias or a module": script(
        """
        from rules import other
        from rules.other import table as theirs
        def main():
            table = "local"
            print(table, theirs, other.table, (lambda other: other.upper())("shadow"))
        """,
        other="table = (1.5, 2)",
    ),
    "a built-in that another module hides": script(
        """
        from rules.other import use
        def main():
            print(use(), max(1, 2), len("ab"))
        """,
        other="def max(*numbers):\n    return 'ours'\nlen = 7\ndef use():\n    return max(1), len\n",
    ),
    "comprehensions": script("""
        row = (1, 2)
        peg = 9
        DOUBLED = [row * 2 for row in row]
        LAST = [last := peg for peg in row]
        def main():
            print([row for row in row], [peg for _ in row], DOUBLED, LAST, last, peg)
            print({peg: [peg + row for row in row] for peg in row}[2], sum(peg for peg in row))
        """),
    "class bodies": script("""
        size, colours, depth = 4, (6,), [1]
        class Board:
            size = size + 1
            wider = size + 1
            colours = [size for _ in colours]
            shade = depth
            def method(self, given=size):
                return size, given, colours
            class Inner:
                size = size
        def make():
            size = "local"
            class Local:
                seen = size
                def method(self):
                    return size
            return Local
        def main():
            print(Board.size, Board.wider, Board.colours, Board().method(), Board.Inner.size)
            print(make().seen, make()().method(), Board.shade)
        """),
    "defaults, keywords and decorators": script("""
        step = [1]
        def same(function):
            return function
        @same
        def walk(step=step, *, stride=step, same=None):
            return step, stride, same
        class Pace:
            def __init__(self, tempo):
                self._tempo = tempo
            @property
            def tempo(self):
                return self._tempo
            @tempo.setter
            def tempo(self, wanted):
                self._tempo = wanted * 2
            @staticmethod
            def still(first_one, second_one):
                return first_one - second_one
        def main():
            pace = Pace(tempo=1)
            pace.tempo = 4
            print(walk(), walk(2, stride=3), (lambda step=step: step)(), pace.tempo, pace.still(5, 2))
        """),
    "nonlocal, global, walrus and except": script("""
        total, error, found = 0, "global", "global"
        def add():
            global total
            total += 1
        def outer():
            total: int
            def inner():
                nonlocal total
                total = 10
            def other():
                global total
                return total
            inner()
            return total, other()
        def catch():
            try:
                raise ValueError("local")
            except ValueError as error:
                return str(error)
        def search():
            return [found := peg for peg in (1, 2)], found
        def main():
            add()
            add()
            print(total, outer(), catch(), error, search(), found)
        """),
    "constants": script(
        """
        from rules.other import LOW, NAME, ON, BIG, TWICE
        def main():
            print(LOW ** 2, -LOW, NAME.upper(), ON, BIG + 1, TWICE, f"{NAME!r:>{TWICE}} {{{LOW}}}")
        """,
        other='LOW, NAME = -3, "it\'s"\nON = True\nBIG = 1 << 40\nTWICE = LOW * -4\n',
    ),
    "f-strings": script("""
        def main():
            pegs = {"red": 1.5}
            print(f"{pegs['red']:.2f}\\n{'{}'}" f'"{len(pegs):03}"', f"é")
        """),
    "names that strings mean": script("""
        from collections import namedtuple
        Mark = namedtuple("Mark", "blackish whitish")
        class Row:
            def __init__(self):
                self.blackish, self.sought, self.unsought = 1, 2, 3
        def named(wording):
            return wording
        def main():
            row = Row()
            print(Mark(1, whitish=2).blackish, getattr(row, "sought"), hasattr(row, "absent"))
            print(row.unsought, dict(unsought=1), "{wording}".format(wording=named(4)))
        """),
    "our methods with the names of Python's": script("""
        class Pile:
            def append(self, peg):
                return "ours"
            def partition(self, reverse):
                return reverse
        def main():
            pegs = []
            pegs.append(Pile().append(1))
            print(pegs, "a.b".partition("."), sorted([1, 2], reverse=Pile().partition(reverse=True)))
        """),
    "tables that are filled at the top": game(
        """
        from chave.tables import BITS, EARLY, LATE
        def Menu(app):
            print(list(BITS), EARLY, LATE)
        """,
        "total",
        "from chave.tables import total",
        tables="""
        BITS = bytearray(8)
        for byte in range(8):
            BITS[byte] = BITS[byte >> 1] + (byte & 1)
        _ROWS = [1]
        def total():
            return sum(_ROWS)
        EARLY = total()
        _ROWS.append(2)
        LATE = total()
        _SPARE = (1, 2)
        _ROWS += _SPARE
        del _SPARE
        """,
    ),
    "state that stays loaded": game(
        """
        from chave.tally import SEEN, bump
        def Menu(app):
            SEEN.append(bump())
            print(SEEN)
        """,
        "SEEN, bump",
        "from chave.tally import SEEN, bump",
        tally="SEEN = []\ncount = 0\ndef bump():\n    global count\n    count += 1\n    return count",
    ),
    "an overlay that changes only copies": game("""
        ITEMS = [[1], [2]]
        SIZES = bytearray(2)
        def Menu(app):
            mine, numbers = ITEMS[:], [0]
            mine.append(list(ITEMS[0]))
            numbers[0] = SIZES[1]
            numbers[0] += 1
            print(ITEMS, numbers, len(mine))
        """),
    "an unknown screen": game(
        "def Menu(app): pass",
        app="""
        from chave.screens import SCREENS
        class App:
            def run(self, names):
                try:
                    SCREENS["app"](self)
                except KeyError as error:
                    print("no", error)
        """,
    ),
    "packages and data files": source(
        {
            "code.py": "from hardware import (\n    read as get,\n)\nprint(get())\n",
            "hardware/__init__.py": "from hardware.deep.er import read\n",
            "hardware/deep/er.py": """
                from . import where
                def read():
                    with open(where.beside(__file__, "font.txt")) as file:
                        return file.read()
                """,
            "hardware/deep/where.py": "def beside(a, b):\n    return a[: max(a.rfind('/'), a.rfind(chr(92))) + 1] + b\n",
            "hardware/deep/font.txt": "pixels",
        }
    ),
    "a BOM and CRLF": script(b"\xef\xbb\xbfdef main():\r\n    print('''\xc3\xa9\r\nb''')\r\n"),
    "types": script("""
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            from typing import Any
            from rules.main import main as circle
            Pegs = tuple[int, ...]
        else:
            WORD = "runs"
        class Empty:
            "Only a docstring."
            size: int
        def main() -> "Any":
            pegs: "Pegs" = (1,)
            try:
                assert len(pegs) == 1
            finally:
                "Nothing."
            print(pegs, WORD, hasattr(Empty, "size"))
        """),
}
# MicroPython's own compiler misreads these, so CPython is the only oracle.
FOR_CPYTHON = ("a BOM and CRLF", "f-strings", "constants", "packages and data files")


@pytest.mark.parametrize("name", PROGRAMS)
def test_as_text(name, tmp_path):
    files = PROGRAMS[name]
    expected = run(tmp_path / "source", files)
    assert expected
    assert run(tmp_path / "linked", link_as_text(files)) == expected


@pytest.mark.parametrize("name", PROGRAMS)
def test_respelt(name, tmp_path, micropython):
    files = PROGRAMS[name]
    expected = run(tmp_path / "source", files, None if name in FOR_CPYTHON else micropython)
    assert run(tmp_path / "linked", link(files, compiler).files, micropython) == expected


@pytest.mark.parametrize("name", PROGRAMS)
def test_with_a_unit_for_each_module(name, tmp_path, monkeypatch):
    monkeypatch.setattr(units, "MOST_GLOBALS", 1)
    files = PROGRAMS[name]
    assert run(tmp_path / "linked", link_as_text(files)) == run(tmp_path / "source", files)


def test_more_names_than_spellings(tmp_path, micropython):
    numbers = range(1200)
    text = "".join(f"def get_{n}(box):\n    box.part_{n} = {n}\n" for n in numbers)
    text += "class Box: pass\ndef main():\n    box = Box()\n"
    text += "".join(f"    get_{n}(box)\n" for n in numbers)
    text += "".join(f"    print(box.part_{n})\n" for n in numbers)
    printed = run(tmp_path, link(script(text), compiler).files, micropython)
    assert printed.split() == list(map(str, numbers))
