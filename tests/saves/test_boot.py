import subprocess
from pathlib import Path

import pytest

from chave_desktop.workshop.autoplay.fullest import fullest_state
from chave_desktop.workshop.small_vm.player import INSIDE
from support.saves import mirror_of


@pytest.fixture
def unmirrored(state):
    return fullest_state(state, "en")


def is_mirrored(state):
    return mirror_of(state).read_bytes() == (state / "nvm.bin").read_bytes()[:4096]


@pytest.mark.parametrize("firmware", [9, 10])
def test_boot_mirrors_the_save_once_and_quietly(switch_on, unmirrored, firmware):
    steps = []
    circuit = switch_on(firmware=firmware, on_flash_step=steps.append).circuit
    assert is_mirrored(unmirrored)
    assert (circuit.computer_may_write, circuit.usb_devices, circuit.console) == (True, set(), [])
    switch_on(firmware=firmware, on_flash_step=steps.append)
    assert steps.count("drive erased") == 1


def test_no_mirror_is_written_on_a_low_battery(switch_on, unmirrored):
    switch_on(millivolts=3300)
    assert mirror_of(unmirrored).read_bytes() == b"\xff" * 4096


def fail(error):
    def on_flash_step(step):
        raise error

    return on_flash_step


@pytest.mark.parametrize("firmware", [9, 10])
@pytest.mark.parametrize(
    "fault", ["missing", "short", "folder", "write", "memory", "interrupt", "module"]
)
def test_whatever_goes_wrong_the_drive_is_writable_and_the_game_runs(
    switch_on, unmirrored, firmware, fault
):
    mirror, errors = (
        mirror_of(unmirrored),
        {"write": OSError(5), "memory": MemoryError(), "interrupt": SystemExit()},
    )
    if fault in ("missing", "folder"):
        mirror.unlink()
    if fault == "folder":
        mirror.mkdir()
    elif fault == "short":
        mirror.write_bytes(b"")
    elif fault == "module":
        (unmirrored / "CIRCUITPY/hardware/power_on.py").write_text("half a fi")
    hook = {"on_flash_step": fail(errors[fault])} if fault in errors else {}
    player = switch_on(firmware=firmware, **hook)
    assert (player.circuit.computer_may_write, player.view.screen) == (True, "menu")
    assert mirror.exists() != (fault == "missing")
    assert fault != "short" or mirror.read_bytes() == b""


@pytest.mark.parametrize(("mode", "spares_the_fat"), [("r+b", True), ("wb", False)])
def test_on_the_real_fat_code_the_write_spares_the_boot_sector_and_the_fat(
    micropython, unmirrored, mode, spares_the_fat
):
    store = unmirrored / "CIRCUITPY/hardware/power_on.py"
    if mode == "wb":  # To show that this test can tell.
        store.write_text(
            store.read_text().replace('"r+b"', '"wb"').replace(">= _MIRROR_SIZE", ">= 0")
        )
    script = Path(__file__).with_name("boot_on_fat.py")
    drive = unmirrored / "CIRCUITPY"
    printed = subprocess.check_output(
        [micropython, "-X", "heapsize=4m", script, unmirrored / "nvm.bin"],
        env={"MICROPYPATH": f"{INSIDE}:{drive}:{drive}/lib", "PATH": "/usr/bin:/bin"},
        text=True,
    )
    mirrored, lowest_written, end_of_fat = map(int, printed.split())
    assert mirrored
    assert (lowest_written // 4096 > (end_of_fat - 1) // 4096) == spares_the_fat
