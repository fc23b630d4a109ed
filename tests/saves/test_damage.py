"""Worn flash, damaged records, and what the player is told of them."""

import subprocess
from pathlib import Path

import pytest

from chave.save.format import VERSION
from chave_desktop.simulator.computer import Computer
from chave_desktop.workshop.small_vm.player import INSIDE
from support.saves import BLANK_FILE, SLOTS, file_of, memories, record_at, sealed

IMPOSSIBLE = sealed(b"\x00" + b"\x63" * 60, sequence=999)


def spoil(state, start, rubbish):
    file = file_of(state).read_bytes()
    file_of(state).write_bytes(file[:start] + rubbish + file[start + len(rubbish) :])


@pytest.fixture
def two_rows_in(switch_on, state):
    """The first three slots hold the game with no row, one and two."""
    player = switch_on("classic", "1234")
    player.play("1111")
    player.play("2222")
    return state


@pytest.mark.parametrize("at", [0, 5, 9, 11, 14, 40])
def test_a_damaged_newest_record_gives_way_to_the_one_before_and_is_told_once(
    switch_on, two_rows_in, at
):
    spoil(two_rows_in, SLOTS[2] + at, b"\x55\x56")
    for _ in range(2):
        player = switch_on()
        assert "the last whole one" in player.words
    player.press("a")
    assert (player.view.screen, player.view.rows) == ("solo", 1)
    player = switch_on()
    assert (player.view.screen, player.view.rows) == ("solo", 1)


def test_an_impossible_record_is_outranked_by_the_next_save(switch_on, two_rows_in):
    spoil(two_rows_in, SLOTS[3], IMPOSSIBLE)
    player = switch_on()
    assert "the last whole one" in player.words
    player.press("a")
    player.send("3333")
    player = switch_on()
    assert (player.view.screen, player.view.rows) == ("solo", 3)


def test_damage_to_an_older_record_is_no_news(switch_on, two_rows_in):
    spoil(two_rows_in, SLOTS[1], b"rubbish")
    player = switch_on()
    assert (player.view.screen, player.view.rows) == ("solo", 2)


@pytest.mark.parametrize("plugged", [False, True])
def test_a_formatted_drive_falls_back_on_the_spare_and_says_so(switch_on, two_rows_in, plugged):
    file_of(two_rows_in).write_bytes(BLANK_FILE)
    player = switch_on(computer=Computer(plugged))
    assert "the last whole one" in player.words
    player.press("a")
    assert (player.view.screen, player.view.level) == ("solo", "classic")
    assert switch_on().view.screen == "solo"


@pytest.mark.parametrize("place", ["nvm", "first", "ring"])
def test_if_no_copy_is_good_the_player_is_told_once(switch_on, state, place):
    switch_on()
    if place == "nvm":
        (state / "nvm.bin").write_bytes(IMPOSSIBLE[:-1])
    else:
        spoil(state, 0 if place == "first" else SLOTS[4], IMPOSSIBLE[:-1])
    player = switch_on()
    assert "starts afresh" in player.words
    player.press("a")
    assert player.view.screen == "welcome"
    assert switch_on().view.screen == "menu"


@pytest.mark.parametrize("place", ["nvm", "first", "ring"])
def test_a_newer_versions_record_is_left_untouched(switch_on, two_rows_in, place):
    newer = sealed(b"from the future", 50, VERSION + 1)
    if place == "nvm":
        (two_rows_in / "nvm.bin").write_bytes(newer)
    else:
        spoil(two_rows_in, 0 if place == "first" else SLOTS[3], newer)
    before, player = memories(two_rows_in), switch_on()
    assert "a newer Chave" in player.words
    player.press("a")
    player.send("3333")
    switch_on()
    assert memories(two_rows_in) == before


def test_a_worn_slot_is_passed_over_and_the_newest_is_never_tried(switch_on, two_rows_in):
    player = switch_on(worn_sectors={start // 4096 for start in SLOTS[3:5]})
    player.play("3333")
    assert "Saving failed" not in player.words
    player.circuit.worn_out = True
    player.play("4444")
    assert "Saving failed" in player.words
    player = switch_on()
    assert (player.view.screen, player.view.rows) == ("solo", 3)


@pytest.mark.parametrize("firmware", [9, 10])
@pytest.mark.parametrize("fault", ["missing", "folder", "worn", "memory", "module"])
def test_whatever_goes_wrong_in_boot_py_the_computer_gets_the_drive_and_the_game_runs(
    switch_on, two_rows_in, firmware, fault
):
    def fail(step):
        if fault == "memory" and step.startswith("drive"):
            raise MemoryError

    switch_on(computer=Computer(plugged=True)).send("3333")
    file = file_of(two_rows_in)
    if fault in ("missing", "folder"):
        file.unlink()
    if fault == "folder":
        file.mkdir()
    elif fault == "module":
        (two_rows_in / "CIRCUITPY/lib/chave/save/settling.py").write_text("half a fi")
    player = switch_on(
        firmware=firmware,
        computer=Computer(plugged=True),
        worn_out=fault == "worn",
        on_flash_step=fail,
        errors=True,
    )
    player.wait(2000)
    assert (player.circuit.computer.writable, player.circuit.resets) == (True, 0)
    assert (player.view.rows, file.exists()) == (3, fault != "missing")


@pytest.mark.parametrize("alignment", [0, 7])
def test_ten_years_at_ten_games_a_day_are_within_both_flashes_ratings(switch_on, state, alignment):
    """Each game has a power-on of its own, six rows and a signature."""
    games, erases, nvm_writes = 21, [], 0
    switch_on().to_menu()
    switch_on()
    for _ in range(games):
        player = switch_on(alignment=alignment)
        player.start("cores-1")
        player.win(6)
        player.wait(700)
        player.keys("a start")
        erases += player.circuit.erases.elements()
        nvm_writes += player.circuit.nvm_writes
    years = 36_525 / games
    assert 20_000 < max(map(erases.count, erases)) * years <= 100_000
    assert 0 < nvm_writes * years <= 10_000


@pytest.mark.parametrize("closes", [False, True])
def test_on_the_real_fat_code_a_save_writes_only_inside_its_slot(micropython, state, closes):
    """With `closes`, it shows that the test can tell."""
    (state / "nvm.bin").write_bytes(b"\xff" * 8192)
    drive, script = state / "CIRCUITPY", Path(__file__).with_name("save_on_fat.py")
    printed = subprocess.check_output(
        [micropython, "-X", "heapsize=4m", script, state / "nvm.bin", "close" * closes],
        env={"MICROPYPATH": f"{INSIDE}:{drive}:{drive}/lib", "PATH": "/usr/bin:/bin"},
        text=True,
    )
    record, *blocks = printed.split()
    assert record_at(bytes.fromhex(record)).startswith(b"CHAV")
    assert (len(blocks) == 1) != closes
