"""What `chave flash` writes, on 32-bit MicroPython at heapsize=150k."""

import re
import subprocess

import pytest

from chave_desktop.simulator.state import leave_save, saved
from chave_desktop.workshop.autoplay.fullest import fullest_session
from chave_desktop.workshop.bench import game
from chave_desktop.workshop.small_vm import player as small_player
from chave_desktop.workshop.small_vm import soak
from chave_desktop.workshop.small_vm.one_game import win_on_the_last_row
from chave_desktop.workshop.small_vm.player import Crashed, SmallPlayer
from rules.variants import VARIANTS
from support.command import chave
from support.drives import make_board
from support.saves import contents

EXTREME = VARIANTS["codebreaker-extreme"]
LEAKY_START = """
from hardware.device import Device
from chave.app import App
class Leaky(App):
    kept = ()
    def open(self, route):
        self.kept = (self.kept, bytearray(32))
        super().open(route)
app = Leaky(Device())
app.run()
"""


@pytest.fixture
def flashed(tmp_path):
    make_board(tmp_path / "CIRCUITPY")
    assert chave("flash", "--drive", tmp_path / "CIRCUITPY").status == 0
    return tmp_path


def test_a_whole_game_of_codebreaker_extreme(micropython, flashed):
    with SmallPlayer(micropython, flashed) as player:
        secret = win_on_the_last_row(player)
        assert (player.view.screen, player.view.rows) == ("game_over", 12)
    [(rows, _, key, _)] = saved(flashed).scores.of(EXTREME).table
    assert (rows, tuple(key)) == (12, secret)


def test_the_cap_is_real(micropython, flashed):
    with (
        pytest.raises(Crashed, match="MemoryError"),
        SmallPlayer(micropython, flashed, heap=60_000) as player,
    ):
        player.start(EXTREME.id)


def test_the_fullest_save_loads_and_its_duel_can_be_finished(micropython, flashed):
    leave_save(flashed, fullest_session())
    with SmallPlayer(micropython, flashed) as player:
        player.keys("a:hold")
        assert (player.view.screen, player.view.rows) == ("duel", 9)
        player.play(player.view.secret)
        assert player.view.screen == "duel_over"
    assert saved(flashed).scores.duels[0][1] == 60001


def test_the_tour_the_lessons_and_ten_games_fit_and_the_heap_does_not_grow(micropython, flashed):
    assert game.heap_growth(micropython, flashed) == 0


def test_a_short_soak(micropython, tmp_path):
    tally = soak.soak(micropython, soak.prepare(tmp_path, 2), presses=6000, seed=2)
    assert tally.games >= 6
    assert not tally.unreached()
    assert not tally.leaks()


def test_the_soak_catches_a_leak_of_a_few_blocks_for_each_screen(micropython, tmp_path):
    (soak.prepare(tmp_path, 2) / "CIRCUITPY/code.py").write_text(LEAKY_START)
    assert soak.soak(micropython, tmp_path, presses=4000, seed=2, heap=250 * 1024).leaks()


def test_puzzle_numbers_give_the_same_secrets_there(micropython, flashed):
    script = (
        "from rules.variants import *; print([v.puzzle(n) for v in LEVELS for n in (1, 99999)])"
    )
    printed = subprocess.check_output(
        [micropython, "-c", script], cwd=small_player.runnable_drive(flashed), text=True
    )
    from rules.variants import LEVELS

    assert printed.strip() == str([v.puzzle(n) for v in LEVELS for n in (1, 99999)])


def test_the_large_pool_of_names_is_made_at_power_on_and_is_the_last(micropython, flashed):
    """Made in the middle of play, it can find no gap long enough."""
    script = """
import micropython, sys
from hardware.device import Device
from chave import app, start
make_room = start.make_room_for_names
def watched(*arguments):
    micropython.qstr_info()
    make_room(*arguments)
    sys.exit(micropython.qstr_info())
start.make_room_for_names = watched
app.App(Device()).run()
"""
    leave_save(flashed, fullest_session())
    (flashed / "CIRCUITPY/code.py").write_text(script)
    with pytest.raises(Crashed) as printed, SmallPlayer(micropython, flashed):
        pass
    before, after = map(int, re.findall(r"n_qstr=(\d+)", str(printed.value)))
    assert before <= 1260 < after


def test_bytecode_that_the_firmware_refuses_ends_in_advice(micropython, flashed, monkeypatch):
    leave_save(flashed, fullest_session())
    before = contents(saved(flashed))
    monkeypatch.setattr(small_player, "for_micropython", lambda bytecode: b"M\x05" + bytecode[2:])
    with pytest.raises(Crashed, match="Flash Chave again"), SmallPlayer(micropython, flashed):
        pass
    assert contents(saved(flashed)) == before
