"""Cuts the power at every step of every kind of write, wherever the files lie in the flash.

The stand-ins report any write that could harm another file, and each of these would then fail.
"""

from random import Random

import pytest

from chave_desktop.simulator.circuit import PowerCut
from chave_desktop.simulator.computer import Computer
from chave_desktop.simulator.state import open_save, saved
from chave_desktop.workshop.autoplay.fullest import fullest_state
from support.saves import contents, memories, put_back

FOREIGN = Random(1).randbytes(8192)
ALIGNMENTS = range(8)


def each_cut(switch_on, state, act=None, **circuit):
    """Yields the name of each step of the writes that `act`, or else the power-on, makes, with the
    memories as a cut at that step leaves them.
    """
    cuts = []

    def note(step):
        cuts.append((step, memories(state)))

    if act:
        player = switch_on(**circuit)
        act(player, lambda: setattr(player.circuit, "on_flash_step", note))
    else:
        player = switch_on(on_flash_step=note, **circuit)
    player.handheld.switch_off()
    uncut = memories(state)
    assert cuts, "nothing was written"
    for step, left in cuts:
        put_back(left)
        yield step
    put_back(uncut)


def rows_and_troubles(state):
    opened = open_save(state)[1]
    assert len(opened.session.scores.levels) == 8
    return len(opened.session.match.game.history), opened.troubles


@pytest.fixture
def one_row_in(switch_on, state):
    """Full tables, so that a record may span two sectors, and a game with the row above to copy."""
    fullest_state(state, "en")
    switch_on("classic", "1234", settings={"copy": 1}).send("1111")
    switch_on()
    return state


def send_the_row_again(player, arm):
    player.press("right")
    arm()
    player.press("a", hold=True)


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_on_battery_a_cut_loses_at_most_the_row_being_written(switch_on, one_row_in, alignment):
    cuts = each_cut(switch_on, one_row_in, send_the_row_again, alignment=alignment)
    found = [rows_and_troubles(one_row_in) for _ in cuts]
    assert all(one in [(1, []), (1, ["older"]), (2, [])] for one in found)
    assert (1, ["older"]) in found
    assert rows_and_troubles(one_row_in) == (2, [])


def test_a_real_cut_leaves_the_memories_as_they_were_at_its_step(switch_on, one_row_in):
    def cut(step):
        if step == "drive page 2":
            raise PowerCut

    before = memories(one_row_in)
    player = switch_on()
    send_the_row_again(player, lambda: setattr(player.circuit, "on_flash_step", cut))
    assert isinstance(player.handheld.ended, PowerCut)
    left = memories(one_row_in)
    put_back(before)
    steps = each_cut(switch_on, one_row_in, send_the_row_again)
    assert next(memories(one_row_in) for step in steps if step == "drive page 2") == left != before


def test_a_cut_in_the_first_keys_write_loses_nothing(switch_on, one_row_in):
    def press(player, arm):
        arm()
        player.press("right")

    for _ in each_cut(switch_on, one_row_in, press, alignment=5):
        assert rows_and_troubles(one_row_in)[0] == 1


@pytest.mark.parametrize("firmware", [9, 10])
def test_with_a_computer_a_cut_loses_at_most_what_came_after_plugging_in(
    switch_on, one_row_in, firmware
):
    def send_two(player, arm):
        player.circuit.computer.plug()
        player.wait(2000)
        player.press("a", hold=True)
        send_the_row_again(player, arm)

    drive = list(memories(one_row_in).values())[1:]
    for step in each_cut(switch_on, one_row_in, send_two, firmware=firmware):
        rows, troubles = rows_and_troubles(one_row_in)
        # Just after the erase, nothing shows that the memory ever held a save.
        assert (rows, troubles) in [(1, ["older"] * (step != "nvm erased")), (3, [])]
        assert list(memories(one_row_in).values())[1:] == drive


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_a_cut_while_a_save_moves_to_the_file_loses_nothing(switch_on, one_row_in, alignment):
    player = switch_on(computer=Computer(plugged=True))
    player.press("a", hold=True)
    player.handheld.switch_off()
    for _ in each_cut(switch_on, one_row_in, alignment=alignment):
        assert rows_and_troubles(one_row_in)[0] == 2


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_a_cut_in_the_first_start_keeps_another_programs_nvm(switch_on, state, alignment):
    (state / "nvm.bin").write_bytes(FOREIGN)
    for step in each_cut(switch_on, state, alignment=alignment):
        assert (state / "nvm.bin").read_bytes() == FOREIGN
        if step == "drive page 1":
            assert switch_on(alignment=alignment).view.screen == "welcome"
            assert FOREIGN in (state / "CIRCUITPY/saves/nvm.bak").read_bytes()


def test_another_programs_nvm_comes_back_whenever_the_power_goes(switch_on, state):
    def play_plugged_in(player, arm):
        player.circuit.computer.plug()
        player.wait(200)
        arm()
        player.send("1111")

    (state / "nvm.bin").write_bytes(FOREIGN)
    switch_on("classic", "1234")
    for _ in each_cut(switch_on, state, play_plugged_in):
        switch_on()
        assert (state / "nvm.bin").read_bytes() == FOREIGN
    played = contents(saved(state))
    for _ in each_cut(switch_on, state):
        switch_on()
        assert ((state / "nvm.bin").read_bytes(), contents(saved(state))) == (FOREIGN, played)
