"""The extensions that docs/architecture.md describes, each tried on a drive or a checkout."""

import os
import shutil
import subprocess
import sys

from chave_desktop.source import ROOT
from hardware.boards import BOARDS
from support.tester import RED


def insert(state, file, before, addition):
    insert_into(state / "CIRCUITPY" / file, before, addition)


def insert_into(path, before, addition):
    text = path.read_text(encoding="utf-8")
    assert before in text
    path.write_text(text.replace(before, addition + before, 1), encoding="utf-8")


def test_a_variant_is_one_row_and_its_name(switch_on, state):
    switch_on("classic", "1234").send("1111")
    insert(
        state,
        "rules/variants.py",
        '    ("logik"',
        '    ("cores-4", 3, 5, 7, 2, "anywhere", False, CORES),\n',
    )
    insert(state, "lib/chave/texts/en.txt", "cores-1 =", "cores-4 = Cores IV\n")
    player = switch_on()
    player.keys("start up a")
    player.go_to("cores")
    player.keys("left a a")
    assert "Cores IV Row 1/7 ● anywhere max 2 alike" in player.words
    player.send(player.view.secret)
    player.keys("a a start")
    player = switch_on()
    player.choose("results")
    player.keys("left left")
    assert "Jogo das Cores IV" in player.words
    assert "1 row, 2026-03-15 A" in player.words


def test_a_variant_added_to_a_checkout_gets_its_book_and_works_at_the_prompt(tmp_path):
    for folder in ("desktop", "hardware", "lib", "rules"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    row = '    ("cores-4", 3, 5, 7, 2, "anywhere", False, CORES),\n'
    insert_into(tmp_path / "rules/variants.py", '    ("logik"', row)
    for language in (tmp_path / "lib/chave/texts").glob("??.txt"):
        insert_into(language, "cores-1 =", "cores-4 = Cores IV\n")

    def chave(*arguments):
        command = [sys.executable, "-P", "-m", "chave_desktop", *arguments]
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "desktop")}
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        return done.stdout or done.stderr

    assert "guesses over all secrets" in chave("books", "cores-4")
    assert (tmp_path / "rules/solver/books/cores-4.bin").stat().st_size > 0
    assert chave("solve", "cores-4").startswith("120 codes left\n")
    assert chave("riddle", "cores-4", "1").endswith("the level cores-4 has no riddles.\n")


def test_a_language_is_one_file(switch_on, state):
    folder = state / "CIRCUITPY/lib/chave/texts"
    english = (folder / "en.txt").read_text(encoding="utf-8")
    (folder / "fr.txt").write_text(
        english.replace("= English", "= Français"), encoding="utf-8", newline="\r\n"
    )
    player = switch_on()
    player.choose("settings")
    player.keys("right b")
    player = switch_on()
    player.choose("settings")
    assert "◀ Français ▶" in player.words


def test_a_board_is_one_record(switch_on, state, monkeypatch):
    record = (
        '    "handy": Board("Handy", _REGISTER, _KEYS, None, "D8", ("A0", None), "D5", "A6"),\n'
    )
    insert(state, "hardware/boards.py", '    "pybadge":', record)
    monkeypatch.setitem(BOARDS, "handy", BOARDS["pybadge"])
    player = switch_on("classic", "1234", board_id="handy")
    player.send("1111")
    assert player.lights[0] == RED


COUNTDOWN = """
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.theme import WHITE


class Countdown(Screen):
    def __init__(self, context, start):
        super().__init__(context)
        self.animate(self.count(start, self.canvas.centred(layout.BODY, WHITE)))

    def count(self, start, text):
        for number in range(start, 0, -1):
            text.show(str(number))
            yield 1000
        return routes.menu()
"""


def test_a_screen_is_one_module_and_its_route_and_can_animate(switch_on, state):
    (state / "CIRCUITPY/lib/chave/screens/countdown.py").write_text(COUNTDOWN)
    route = 'def countdown(start):\n    return Route("countdown", start)\n'
    insert(state, "lib/chave/ui/routes.py", "def menu(", route)
    insert(
        state, "lib/chave/screens/help.py", "if key in (B,", "return routes.countdown(3)\n        "
    )
    player = switch_on()
    player.choose("help")
    player.press("up")
    for number in "321":
        assert player.words == number
        player.wait(1000)
    assert player.view.screen == "menu"
    player.choose("help")
    player.keys("up a")  # The key ends the animation, and does nothing on the next screen.
    assert player.view.screen == "menu"
