"""What lands on the drive, and what the loader keeps in memory."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from chave_desktop.flashing import payload
from chave_desktop.linking import drive_path, link, link_as_text
from chave_desktop.linking.bytecode import Bytecode
from support.linked import compiler, game, run, script, source

LIBRARY = {
    "lib/banner/__init__.py": "print('library')\n",
    "lib/banner/label.py": "def show(font):\n    return font.glyph_for()\n",
}
MENU = """
    from banner.label import show
    class Menu:
        def __init__(self, app):
            self.selected_item = show(self)
        def glyph_for(self):
            return 1
"""
WATCH = """
    from chave.app import App
    import watcher
    app = App()
    for name in ("menu", "menu", "help", "menu", "solo"):
        app.run([name])
        watcher.report(app.screen)
"""
WATCHER = """
    import sys
    kinds = []
    def report(screen):
        loaded = [name for name in ("chave.menu", "chave.help", "banner") if name in sys.modules]
        held = [name for name in ("menu", "help") if hasattr(sys.modules["chave"], name)]
        print(*loaded + held + ["again" if type(screen) in kinds else "new"])
        kinds.append(type(screen))
"""
WATCHED = game(MENU) | source(LIBRARY | {"code.py": WATCH, "lib/watcher.py": WATCHER})
ONE_AT_A_TIME = [
    "library",
    "chave.menu banner menu new",
    "chave.menu banner menu again",
    "opened",
    "chave.help help new",
    "library",
    "chave.menu banner menu new",
    "opened",
    "chave.menu banner menu new",  # A screen that stays loaded leaves the overlay where it is.
]


def test_one_overlay_is_loaded_at_a_time(tmp_path):
    assert run(tmp_path, link_as_text(WATCHED)).splitlines() == ONE_AT_A_TIME


def test_one_compiled_overlay_is_loaded_at_a_time(tmp_path, micropython):
    assert run(tmp_path, link(WATCHED, compiler).files, micropython).splitlines() == ONE_AT_A_TIME


SHARING = {
    "lib/chave/board.py": "class Board:\n    def rows(self): return 10",
    "lib/chave/games.py": """
        from chave.board import Board
        class Solo:
            def __init__(self, app): self.board = Board()
        class Duel:
            def __init__(self, app): self.board = Board()
        class Menu:
            def __init__(self, app): self.board = None
    """,
    "lib/chave/screens.py": """
        from chave.board import Board
        from chave.games import Duel, Menu, Solo
        SCREENS = {"solo": Solo, "duel": Duel, "menu": Menu}
        SHARED = (Board,)
    """,
    "code.py": WATCH.replace(
        '"menu", "menu", "help", "menu", "solo"', '"solo", "duel", "menu", "duel"'
    ),
    "lib/watcher.py": """
        import sys
        kinds = []
        def report(screen):
            print("chave._shared" in sys.modules, type(screen.board) in kinds)
            kinds.append(type(screen.board))
    """,
}


def test_shared_code_stays_from_one_user_to_the_next_and_goes_for_any_other(tmp_path, micropython):
    files = game(MENU) | source(SHARING)
    expected = ["True False", "True True", "False False", "True False"]
    assert run(tmp_path / "text", link_as_text(files)).splitlines() == expected
    assert run(tmp_path / "mpy", link(files, compiler).files, micropython).splitlines() == expected


def test_a_library_that_resident_code_uses_stays(tmp_path):
    files = WATCHED | source({"lib/watcher.py": "import banner\ndef report(screen): pass"})
    assert run(tmp_path, link_as_text(files)).count("library") == 1


def test_the_drive_and_the_names():
    linked = link(game(MENU) | source(LIBRARY | {"rules/books/a.bin": "x"}), compiler)
    assert sorted(linked.files) == [
        "code.py",
        "lib/banner/__init__.mpy",
        "lib/banner/label.mpy",
        "lib/chave/_1.mpy",
        "lib/chave/help.mpy",
        "lib/chave/menu.mpy",
        "lib/chave/rules/books/a.bin",
        "lib/chave/trace.json.gz",
    ]
    menu = linked.files["lib/chave/menu.mpy"]
    assert menu.startswith(b"C\x06")
    assert b"selected_item" not in menu
    assert linked.names["selected_item"] in Bytecode(menu).names
    assert b"glyph_for" in menu


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("lib/chave/texts/en.txt", "lib/chave/texts/en.txt"),
        ("rules/riddles.bin", "lib/chave/rules/riddles.bin"),
        ("hardware/font.txt", "lib/chave/hardware/font.txt"),
        ("saves/chave.sav", "saves/chave.sav"),
    ],
)
def test_drive_path(path, expected):
    assert drive_path(path) == expected


STARTS = source(
    {
        "code.py": """
            try:  # Olá.
                from hardware.wiring import this_board  # First.

                this_board()
                from hardware.device import (
                    Device,
                )
            except ImportError:
                print("é"); from hardware.wiring import this_board as again; again()
            """,
        "boot.py": "from hardware.wiring import quieten\nquieten()\n",
        "hardware/wiring.py": "def this_board():\n    print('board')\ndef quieten():\n    print('quiet')",
        "hardware/device.py": "import no_such_firmware\ndef Device():\n    no_such_firmware.go()",
    }
)


def test_a_start_file_keeps_its_order_its_comments_and_its_lines(tmp_path):
    linked = link_as_text(STARTS)
    assert run(tmp_path, linked).split() == ["board", "é", "board"]
    before, after = (files["code.py"].decode().splitlines() for files in (STARTS, linked))
    assert after[1].endswith("import this_board  # First.")
    assert [after[n] for n in (0, 2, 3, 7)] == [before[n] for n in (0, 2, 3, 7)]


def test_boot_gets_only_what_it_needs(tmp_path):
    linked = link_as_text(STARTS)
    assert run(tmp_path, linked, start="boot.py") == "quiet\n"
    assert b"this_board" not in linked["lib/chave/_boot1.py"]
    assert b"quieten" not in linked["lib/chave/_1.py"]


def test_bytecode_is_the_compilers_own_without_line_numbers():
    """The compiler's level 3 is the oracle, on real code and on a function of every shape."""
    many = ", ".join(f"a{n}" for n in range(70))
    texts = [text.decode() for path, text in payload.files().items() if payload.is_library(path)]
    texts.append(f"def f({many}, *, b=1.5, c=(b'x', None, 1 << 70)):\n    return lambda: ({many})")
    for text in texts:
        stripped = Bytecode(compiler("a", text, 2)).for_the_board()
        assert stripped == b"C" + compiler("a", text, 3)[1:]


def test_a_unit_with_no_constants_is_given_one():
    unit = link(script("def main(): pass"), compiler).files["lib/chave/_1.mpy"]
    assert unit == b"C" + unit[1:5] + b"\x01" + unit[6:]
    assert compiler("a", "def main(): pass", 3)[5] == 0


def test_the_same_bytes_whatever_the_hash_seed_and_the_order_of_files():
    code = (
        "import hashlib, os, runpy; from chave_desktop.linking import link;"
        "from support.linked import compiler;"
        f"programs = runpy.run_path({str(Path(__file__).with_name('test_same_behaviour.py'))!r});"
        "order = -1 if os.environ['PYTHONHASHSEED'] == '2' else 1;"
        "links = [link(dict([*p.items()][::order]), compiler) for p in programs['PROGRAMS'].values()];"
        "print(hashlib.sha256(repr(links).encode()).hexdigest())"
    )
    folders = [Path(__file__).parents[2] / name for name in ("desktop", "tests")]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))}
    digests = {
        subprocess.check_output(
            [sys.executable, "-P", "-c", code], env=environment | {"PYTHONHASHSEED": seed}
        )
        for seed in "123"
    }
    assert len(digests) == 1
