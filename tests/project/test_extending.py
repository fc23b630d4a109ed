"""The extensions that docs/architecture.md describes, each tried on a copy of the source."""

import os
import shutil
import subprocess
import sys

from chave.state.results import PARS
from chave_desktop.simulator.builds import every_build
from chave_desktop.source import ROOT
from chave_desktop.workshop.autoplay.simulated import flashed
from rules.variants import LEVELS
from support.tester import RED

ROW = '    Variant("cores-4", 3, 5, 7, 2, "anywhere", False, CORES),\n'


def add_level(top):
    insert_into(top / "rules/variants.py", '    Variant("logik"', ROW)
    insert_into(top / "lib/chave/state/results.py", '"classic": 5', '"cores-4": 4, ')
    for language in (top / "lib/chave/texts").glob("??.txt"):
        insert_into(language, "cores-1 =", "cores-4 = Cores IV\n")


def insert(state, file, before, addition):
    insert_into(state / "CIRCUITPY" / file, before, addition)


def insert_into(path, before, addition):
    text = path.read_text(encoding="utf-8")
    assert before in text
    path.write_text(text.replace(before, addition + before, 1), encoding="utf-8")


def test_every_level_has_a_par():
    assert PARS.keys() == {level.id for level in LEVELS}


def test_a_level_is_one_row_its_name_and_its_par(switch_on, state, clone):
    (player := switch_on("classic")).send("1111")
    player.handheld.switch_off()
    add_level(clone)
    flashed(state, day="2026-03-15")
    player = switch_on()
    assert (player.view.level, player.view.rows) == ("classic", 1)
    player.press("start")
    player.choose("menu")
    player.start("cores-4")
    assert "Cores IV" in player.words and "at most 2 of a colour" in player.words
    player.play(player.view.secret)
    assert "1 row, par 4" in player.words
    player.keys("a a start")
    player = switch_on()
    assert player.view.item == "cores-4" and "Cores IV ★★★" in player.words
    player.press("start")
    player.choose("results")
    assert "Jogo das Cores IV" in player.words and "2026-03-15" in player.words
    assert [entry.name for entry in player.app.screen.entries] == [b"A"]


def test_a_level_added_to_a_checkout_gets_its_book_and_works_at_the_prompt(tmp_path):
    for folder in ("desktop", "hardware", "lib", "rules"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    add_level(tmp_path)

    def chave(*arguments):
        command = [sys.executable, "-P", "-m", "chave_desktop", *arguments]
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "desktop")}
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        return done.stdout or done.stderr

    assert "guesses over all secrets" in chave("books", "cores-4")
    assert (tmp_path / "rules/solver/books/cores-4.bin").stat().st_size > 0
    assert chave("solve", "cores-4").startswith("120 codes left\n")
    assert chave("riddle", "cores-4", "1").endswith("the level cores-4 has no riddles.\n")


def test_a_language_is_one_file(switch_on, state, clone):
    folder = clone / "lib/chave/texts"
    french = (folder / "en.txt").read_text(encoding="utf-8").replace("= English", "= Français")
    french = french.replace("= Settings", "= Règles")
    (folder / "fr.txt").write_text(french, encoding="utf-8", newline="\r\n")
    flashed(state)
    player = switch_on()
    assert "English Français Português" in player.words
    player.to_menu()
    player.press("start")
    player.choose("settings")
    player.keys("right b")
    player = switch_on()
    player.press("start")
    player.choose("settings")
    assert "Français" in player.words and "Règles" in player.words


def test_a_board_is_one_record(switch_on, state):
    record = '"handy": Board("", _REGISTER, "", "neopixel=D8", "dac=A0", "", "", "Handy"),\n'
    insert(state, "hardware/boards.py", '"pimoroni_picosystem":', record)
    player = switch_on("classic", "1234", board_id="handy", wired=every_build()["pybadge"])
    player.play("1111")
    assert player.lights[0] == RED


COUNTDOWN = """
from chave.routes import Route
from chave.screen import Screen
from chave.draw import layout
from chave.draw.theme import WHITE


class Countdown(Screen):
    def __init__(self, context, start):
        super().__init__(context)
        text = self.canvas.text(layout.line(layout.BODY, 0), WHITE)
        self.tasks.animate(self.count(start, text))

    def count(self, start, text):
        for number in range(start, 0, -1):
            text.show(str(number))
            yield 1000
        return Route("menu")
"""


def test_a_screen_is_one_module_and_its_name_and_can_animate(switch_on, state):
    (state / "CIRCUITPY/lib/chave/menus/countdown.py").write_text(COUNTDOWN)
    table = "lib/chave/screens.py"
    insert(state, table, "from chave.menus.c", "from chave.menus.countdown import Countdown\n")
    insert(state, table, '"custom":', '"countdown": Countdown, ')
    way_in = 'return Route("countdown", 3)\n        '
    insert(state, "lib/chave/menus/help.py", "if key in (B,", way_in)
    player = switch_on()
    player.to_menu()
    player.keys("select up")
    for number in "321":
        assert player.words == number
        player.wait(1000)
    assert player.view.screen == "menu"
    player.keys("select up a")  # The key ends the animation, and does nothing on the next screen.
    assert player.view.screen == "menu"
