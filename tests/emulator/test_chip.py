"""The CPU, on hand-assembled Thumb, and the memories and the screen beside it."""

import struct
from random import Random

import pytest

from chave_desktop.workshop.emulator.core import MS, RAM, Core, Fault
from chave_desktop.workshop.emulator.flash import Flash
from chave_desktop.workshop.emulator.st7735 import St7735

VECTORS, CODE, REGISTER = 0x4000, 0x4100, 0x4300_0000
FOR_EVER = 0xE7FE  # b .
# r0 = 10 + 9 + ... + 1, which is stored where the word after the code points.
SUM = (0x2000, 0x210A, 0x1840, 0x3901, 0xD1FC, 0x4A01, 0x6010, FOR_EVER)


def loaded(*halves, literal=0, access=lambda *_: 0):
    core = Core(access)
    struct.pack_into("<II", core.flash, VECTORS, RAM + 0x1000, CODE | 1)
    struct.pack_into(f"<{len(halves)}HI", core.flash, CODE, *halves, literal)
    core.map_registers(REGISTER, 0x400)
    core.reset(VECTORS)
    return core


def test_a_loop_runs_and_time_passes_as_asked(tools):
    core = loaded(*SUM, literal=RAM + 8)
    core.run(MS)
    assert core.word(RAM + 8) == 55
    assert MS <= core.state.cycles < MS + 10


def test_a_store_reaches_a_peripheral(tools):
    seen = []
    loaded(*SUM, literal=REGISTER + 4, access=lambda *access: seen.append(access) or 0).run(MS)
    assert seen == [(REGISTER + 4, 4, 55, True)]


def test_a_watcher_sees_each_turn_which_costs_what_the_manual_says(tools):
    core, turns = loaded(*SUM, literal=RAM), []
    core.watch(CODE + 4, lambda: turns.append((core.register("r1"), core.state.cycles)))
    core.run(MS)
    assert [left for left, _ in turns] == list(range(9, 0, -1))
    # Three instructions of a cycle, and two more to refill the pipeline after the branch.
    assert turns[-1][1] - turns[0][1] == 8 * 5


def test_a_watcher_can_halt_the_run_or_raise_out_of_it(tools):
    core = loaded(*SUM, literal=RAM)
    core.watch(CODE + 4, core.halt)
    core.run(MS)
    assert core.state.cycles < 100
    core.watch(CODE + 4, lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        core.run(MS)


def test_the_gauge_keeps_a_peak_that_has_passed(tools):
    # Stores 9 and then 2, with a branch after each.
    core = loaded(0x4A03, 0x2009, 0x6010, 0xE7FF, 0x2002, 0x6010, FOR_EVER, 0, literal=RAM)
    core.gauge(RAM)
    core.run(MS)
    assert (core.word(RAM), core.state.peak) == (2, 9)


def test_a_store_to_nowhere_is_a_fault(tools):
    with pytest.raises(Fault, match="The chip stopped"):
        loaded(*SUM, literal=0x3000_0000).run(MS)


@pytest.fixture
def rewritten():
    """The middle sector is erased from cycle 100 to 200, and programmed from 300 to 400."""
    flash = Flash(3 * 4096, 4096)
    flash.load(b"\x55" * 3 * 4096)
    flash.erase(4096 + 7, 100, 100)
    flash.program(4096, b"\x0f" * 4096, 300, 100)
    return flash


@pytest.mark.parametrize(("cycle", "byte"), [(100, 0x55), (200, 0xFF), (300, 0xFF), (400, 0x0F)])
def test_a_cut_between_operations_leaves_whole_bytes(rewritten, cycle, byte):
    assert rewritten.at(cycle, Random(1)) == b"\x55" * 4096 + bytes([byte]) * 4096 + b"\x55" * 4096


def test_a_torn_page_has_lost_some_of_the_bits_that_were_to_go_and_no_others(rewritten):
    left = rewritten.at(325, Random(1))
    assert left[:4096] == left[8192:] == b"\x55" * 4096
    assert all(byte & 0x0F == 0x0F for byte in left[4096:8192])
    assert sum(8 - byte.bit_count() for byte in left[4096:8192]) == pytest.approx(4096, rel=0.1)


def test_a_torn_erase_is_neither_the_old_sector_nor_a_blank_one(rewritten):
    assert len(set(rewritten.at(160, Random(1))[4096:8192])) > 200
    assert rewritten.memory[4096:8192] == b"\x0f" * 4096


def test_programming_only_clears_bits(rewritten):
    rewritten.program(0, b"\xf0", 500, 10)
    assert rewritten.memory[0] == 0x50


def test_pixels_fill_their_window_however_they_are_split():
    screen, pixels = St7735(), b"\xf8\x00\x07\xe0\x00\x1f\xff\xff"
    for command, data in ((0x2A, struct.pack(">HH", 10, 11)), (0x2B, struct.pack(">HH", 5, 6))):
        screen.command(command)
        screen.data(data)
    screen.command(0x2C)
    screen.data(pixels[:3])
    screen.data(pixels[3:])
    picture = screen.picture()
    assert picture.getbbox() == (10, 5, 12, 7)
    colours = [picture.getpixel((x, y)) for y in (5, 6) for x in (10, 11)]
    assert colours == [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)]
