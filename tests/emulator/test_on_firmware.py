"""These need a real firmware, named by CHAVE_FIRMWARE."""

import re

import pytest

from chave_desktop.workshop.bench import lives, walks
from chave_desktop.workshop.emulator import drive
from chave_desktop.workshop.emulator.board import Memories
from chave_desktop.workshop.emulator.firmware import Firmware
from chave_desktop.workshop.emulator.hands import Hands, Stopped
from chave_desktop.workshop.emulator.memory import Gauges

HUNGRY = b"""
import gc, time
kept = [bytearray(3000) for _ in range(20)]
del kept[::2]
try:
    bytearray(1000000)
except MemoryError:
    pass
def deep(n):
    return deep(n - 1) if n else 0
gc.collect()
print("FREE", gc.mem_free())
deep(20)
while True:
    time.sleep(0.01)
"""
CARELESS_BOOT = b"""
import storage
storage.remount("/", readonly=False)
with open("log.txt", "a") as file:
    file.write("on")
"""


@pytest.fixture(scope="module")
def firmware(elf):
    return Firmware(elf)


@pytest.fixture(scope="module")
def new_drive(firmware):
    return drive.formatted(firmware)


def test_the_gauges_agree_with_the_interpreter(firmware, new_drive):
    hands = Hands(firmware)
    gauges = Gauges(hands.board)
    hands.switch_on(Memories(drive.with_file(new_drive, "code.py", HUNGRY)))
    free = int(re.search(rb"FREE (\d+)", hands.board.serial)[1])
    # The interpreter rounds the RAM that it hasn't taken down, by up to a 32nd.
    assert gauges.heap().free == pytest.approx(free, rel=0.04)
    assert gauges.failed_allocations == 1
    assert 21 * 32 <= gauges.stack_peak < gauges.stack_size


def test_a_crash_is_told(firmware, new_drive):
    with pytest.raises(Stopped, match="ZeroDivisionError"):
        Hands(firmware).switch_on(Memories(drive.with_file(new_drive, "code.py", b"1 / 0")))


def test_the_game_draws_what_the_simulator_does(firmware, new_drive):
    found = walks.measure(firmware, drive.flashed(new_drive), False, walks.short_tour)
    assert (found.stopped, found.differing) == ("", [])
    assert {wait.kind for wait in found.waits} >= {"start", "screen", "row", "cursor", "why"}


def test_the_cut_test_catches_a_start_that_writes_to_the_fat(firmware, new_drive):
    image = drive.with_file(drive.flashed(new_drive), "boot.py", CARELESS_BOOT)
    start, *_ = lives.live(firmware, image, lives.EMPTY, lives.Effort(10, 0), brief=True)
    assert {"erased the sector of /", "harmed /"} <= start.faults.keys()
