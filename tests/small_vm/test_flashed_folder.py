"""What `chave flash` writes, on 32-bit MicroPython at heapsize=120k."""

import shutil
import subprocess

import pytest

from chave.scores import level_of
from chave_desktop.simulator.priming import leave_save, saved
from chave_desktop.workshop.autoplay.fullest import fullest_session
from chave_desktop.workshop.bench import budgets, game_costs
from chave_desktop.workshop.bench.solver_targets import WORKING_HEAP
from chave_desktop.workshop.small_vm import soak
from chave_desktop.workshop.small_vm.player import Crashed, SmallPlayer
from rules.variants import VARIANTS
from support.command import chave
from support.drives import make_board

EXTREME = VARIANTS["codebreaker-extreme"]


@pytest.fixture
def flashed(tmp_path):
    make_board(tmp_path / "CIRCUITPY")
    assert chave("flash", "--drive", tmp_path / "CIRCUITPY").status == 0
    return tmp_path


def test_a_whole_game_of_codebreaker_extreme(micropython, flashed):
    with SmallPlayer(micropython, flashed) as player:
        player.start(EXTREME.id)
        for number in range(1, EXTREME.rows):
            player.send(EXTREME.puzzle(number))
        secret = player.view.secret
        player.send(secret)
        assert (player.view.screen, player.view.rows) == ("result", 12)
    [(rows, _, key, _)] = level_of(saved(flashed), EXTREME).table
    assert (rows, key) == (12, secret)


def test_the_cap_is_real(micropython, flashed):
    with (
        pytest.raises(Crashed, match="MemoryError"),
        SmallPlayer(micropython, flashed, heap=70_000) as player,
    ):
        player.start(EXTREME.id)


def test_the_fullest_save_loads_and_its_duel_can_be_finished(micropython, flashed):
    leave_save(flashed, fullest_session())
    with SmallPlayer(micropython, flashed) as player:
        player.keys("a:hold")
        assert (player.view.screen, player.view.rows) == ("duel", 9)
        player.send(player.view.secret)
        assert player.view.screen == "verdict"
    assert saved(flashed).duels[1] == 60001


def test_every_screen_with_a_hint_a_review_and_a_master_duel_keeps_to_the_heap_budget(
    micropython, flashed
):
    heap = game_costs.heap(micropython, flashed)
    assert 60_000 < heap.playing <= budgets.LIVE_HEAP
    assert heap.playing < heap.thinking <= budgets.LIVE_HEAP + WORKING_HEAP
    assert heap.growth == 0


def test_a_short_soak(micropython, tmp_path):
    tally = soak.soak(micropython, tmp_path, presses=6000, seed=2)
    assert tally.games >= 6
    assert not tally.unreached()


def test_puzzle_numbers_give_the_same_secrets_there(micropython, flashed):
    script = (
        "from rules.variants import *; print([v.puzzle(n) for v in LEVELS for n in (1, 99999)])"
    )
    printed = subprocess.check_output(
        [micropython, "-c", script], cwd=flashed / "CIRCUITPY", text=True
    )
    from rules.variants import LEVELS

    assert printed.strip() == str([v.puzzle(n) for v in LEVELS for n in (1, 99999)])


def test_the_names_fit_the_pools_that_the_heap_has_room_for(micropython, flashed):
    """The 1,261st name needs 9 KB in one piece. docs/architecture.md says what to do."""
    drive = flashed / "CIRCUITPY"
    shutil.rmtree(drive / "rules/solver/books")
    (drive / "code.py").write_text(COUNT_NAMES)
    with (
        pytest.raises(Crashed, match="n_qstr") as printed,
        SmallPlayer(micropython, flashed, heap=10**6),
    ):
        pass
    assert int(str(printed.value).partition("n_qstr=")[2].partition(",")[0]) <= 1260


COUNT_NAMES = """
import os, micropython, hardware.device, hardware.font, adafruit_display_text.label
for path in ("lib/chave", "lib/chave/screens", "lib/chave/widgets", "rules", "rules/solver"):
    for name in os.listdir(path):
        if name.endswith(".py") and name[0] != "_" and name != "mirror.py":
            __import__((path + "/" + name[:-3]).replace("/", ".").split("lib.")[-1])
list(hardware.font._EXTRA), list(map(chr, range(32, 127)))
micropython.qstr_info()
"""
