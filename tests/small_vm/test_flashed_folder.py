"""What `chave flash` writes, on 32-bit MicroPython, with the board's room."""

import subprocess

import pytest

from chave_desktop.simulator.state import leave_save, saved
from chave_desktop.source import ROOT
from chave_desktop.workshop.autoplay.fullest import fullest_session
from chave_desktop.workshop.bench import game
from chave_desktop.workshop.small_vm import player as small_player
from chave_desktop.workshop.small_vm import soak
from chave_desktop.workshop.small_vm.one_game import win_on_the_last_row
from chave_desktop.workshop.small_vm.player import Crashed, SmallPlayer
from rules.variants import VARIANTS
from support.command import chave
from support.drives import make_board
from support.editing import change_line
from support.saves import contents

EXTREME = VARIANTS["codebreaker-extreme"]
LEAK = "        self.kept = (getattr(self, 'kept', ()), bytearray(32))\n"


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
        player.keys("a:hold")
        player.settle()
        assert player.view.screen == "duel_over"
    assert saved(flashed).scores.duels[0][1] == 60001


def test_the_tour_the_lessons_and_ten_games_fit_and_the_heap_does_not_grow(micropython, flashed):
    assert game.heap_growth(micropython, flashed) == 0


def test_a_short_soak(micropython, tmp_path):
    tally = soak.soak(micropython, soak.prepare(tmp_path, 2), presses=6000, seed=2)
    assert tally.games >= 6 and tally.plugged_in
    assert not tally.unreached()
    assert not tally.leaks()


def test_the_soak_catches_a_leak_of_a_few_blocks_for_each_screen(micropython, tmp_path, clone):
    change_line(clone / "lib/chave/app.py", r"scene\.clear", lambda line: LEAK + line)
    soak.prepare(tmp_path, 2)
    assert soak.soak(micropython, tmp_path, presses=4000, seed=2, heap=250 * 1024).leaks()


def test_puzzle_numbers_give_the_same_secrets_there(micropython):
    script = (
        "from rules.variants import *; print([v.puzzle(n) for v in LEVELS for n in (1, 99999)])"
    )
    printed = subprocess.check_output([micropython, "-c", script], cwd=ROOT, text=True)
    from rules.variants import LEVELS

    assert printed.strip() == str([v.puzzle(n) for v in LEVELS for n in (1, 99999)])


def test_bytecode_that_the_firmware_refuses_ends_in_advice(micropython, flashed, monkeypatch):
    leave_save(flashed, fullest_session())
    before = contents(saved(flashed))
    monkeypatch.setattr(small_player, "for_micropython", lambda bytecode: b"M\x05" + bytecode[2:])
    with (
        pytest.raises(Crashed, match="Flash Chave again, or use CircuitPython 10.2.1"),
        SmallPlayer(micropython, flashed),
    ):
        pass
    assert contents(saved(flashed)) == before
