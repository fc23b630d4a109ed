"""Sharing the board: with a computer, with backups, and with another program."""

from random import Random

import pytest

from chave_desktop.simulator.computer import Computer
from chave_desktop.simulator.state import saved
from support.saves import contents, file_of

FOREIGN = Random(1).randbytes(8192)
on_both_firmwares = pytest.mark.parametrize("firmware", [9, 10])


def plugged_in(switch_on, *arguments, **options):
    player = switch_on(*arguments, computer=Computer(plugged=True), **options)
    player.wait(1500)
    return player


@on_both_firmwares
def test_plugging_in_resets_once_and_the_game_goes_on(switch_on, state, firmware):
    player = switch_on("classic", "1234", firmware=firmware)
    player.play("1111")
    circuit, resets, file = player.circuit, player.circuit.resets, file_of(state).read_bytes()
    circuit.computer.plug()
    player.wait(3000)
    assert (circuit.resets, circuit.computer.writable, player.view.rows) == (resets + 1, True, 1)
    player.play("2222")
    circuit.computer.unplug()
    circuit.computer.eject()
    player.play("3333")
    assert (circuit.resets, file_of(state).read_bytes()) == (resets + 1, file)
    assert switch_on().view.rows == 3


@on_both_firmwares
def test_with_a_computer_from_the_start_the_game_never_takes_the_drive(switch_on, firmware):
    switch_on("classic", "1234")
    player = plugged_in(switch_on, firmware=firmware)
    player.play("1111")
    circuit = player.circuit
    assert (circuit.computer.writable, circuit.resets, circuit.erases.total()) == (True, 0, 0)
    assert (circuit.usb_devices, player.saves) == (set(), 1)


def test_a_key_before_a_slow_computer_has_answered_costs_one_reset(switch_on):
    switch_on("classic", "1234")
    player = switch_on()
    player.press("up")
    player.circuit.computer.plug()
    player.wait(10_000)
    assert (player.circuit.resets, player.circuit.computer.writable) == (1, True)


@pytest.mark.parametrize("rows_plugged_in", [0, 2])
def test_restoring_is_copying_the_file_back(switch_on, state, rows_plugged_in):
    switch_on("classic", "1234").send("1111")
    backup, then = file_of(state).read_bytes(), contents(saved(state))
    switch_on().play("2222")
    player = plugged_in(switch_on)
    for guess in ("3333", "4444")[:rows_plugged_in]:
        player.play(guess)
    file_of(state).write_bytes(backup)
    for _ in range(2):
        assert (switch_on().view.screen, contents(saved(state))) == ("solo", then)
    switch_on().send("5555")
    assert switch_on().view.rows == 2


def test_a_backup_undoes_what_was_played_with_the_computer_once_that_is_in_the_file(
    switch_on, state
):
    switch_on("classic", "1234").send("1111")
    backup = file_of(state).read_bytes()
    plugged_in(switch_on).play("2222")
    assert switch_on().view.rows == 2
    file_of(state).write_bytes(backup)
    assert switch_on().view.rows == 1


def test_the_file_moves_a_first_sitting_to_another_board(switch_on, state):
    player = switch_on()
    player.start("cores-1")
    player.send("1111")
    theirs, played = file_of(state).read_bytes(), contents(saved(state))
    for _ in range(5):
        switch_on("classic").send("1111")
    file_of(state).write_bytes(theirs)
    assert (switch_on().view.level, contents(saved(state))) == ("cores-1", played)


@pytest.mark.parametrize("size", [4096, 8192])
@pytest.mark.parametrize("data", [FOREIGN, b"\1", b"\xff" * 4000 + b"\0"], ids=len)
def test_another_programs_nvm_is_only_borrowed(switch_on, state, data, size):
    theirs, nvm = data.ljust(size, b"\xff")[:size], state / "nvm.bin"
    nvm.write_bytes(theirs)
    player = switch_on(nvm_size=size)
    player.start("classic")
    player.play("1111")
    assert (player.circuit.nvm_writes, nvm.read_bytes()) == (0, theirs)
    plugged_in(switch_on, nvm_size=size).play("2222")
    assert nvm.read_bytes() != theirs
    assert (switch_on(nvm_size=size).view.rows, nvm.read_bytes()) == (2, theirs)


def test_boot_py_alone_gives_it_back(switch_on, state):
    (state / "nvm.bin").write_bytes(FOREIGN)
    plugged_in(switch_on, "classic", "1234").play("1111")
    (state / "CIRCUITPY/code.py").write_text("import microcontroller; microcontroller.nvm[0] = 7")
    for _ in range(2):
        switch_on()
        assert (state / "nvm.bin").read_bytes() == b"\7" + FOREIGN[1:]
    assert len(saved(state).match.game.history) == 1


def test_with_no_copy_of_it_the_game_refuses_to_write_there(switch_on, state):
    (state / "nvm.bin").write_bytes(FOREIGN)
    (state / "CIRCUITPY/saves/nvm.bak").unlink()
    player = plugged_in(switch_on, "classic", "1234")
    assert "chave flash" in player.words
    player.press("a")
    player.play("1111")
    assert "Saving failed" in player.words
    assert (state / "nvm.bin").read_bytes() == FOREIGN
