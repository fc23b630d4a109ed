"""What the board does before the game starts: the work of boot.py and safemode.py."""

import microcontroller
import storage
import supervisor
import usb_hid
import usb_midi

from hardware import clock
from hardware.battery import Battery
from hardware.store import MIRROR, Store
from hardware.wiring import this_board

_MIRROR_SIZE = 4096
_STEADY_SECONDS = 3


def quieten_usb() -> None:
    """A game is no keyboard and no instrument."""
    usb_hid.disable()
    usb_midi.disable()


def record_to_mirror(store: Store) -> bytearray | None:
    """The chip's record, if the mirror differs. On a low battery the power may fail mid-write."""
    record, mirror = bytearray(_MIRROR_SIZE), bytearray(_MIRROR_SIZE)
    store.read_nvm(memoryview(record))
    store.read_mirror(memoryview(mirror))
    return record if record != mirror and not Battery(this_board()).is_low() else None


def write_mirror(record: bytearray) -> None:
    """Only now is it certain that no computer holds the drive."""
    try:
        storage.remount("/", readonly=False)
        # Creating, emptying or growing a file rewrites the sector that holds the drive's only FAT,
        # and a cut then would lose the whole drive. Writing inside a file does not.
        with open(MIRROR, "r+b") as file:
            if file.seek(0, 2) >= _MIRROR_SIZE:
                file.seek(0)
                file.write(record)
    finally:
        storage.remount("/", readonly=True)  # Read-only for us is writable for the computer.


def recover_from_brown_out() -> None:
    """Restarts once the power has been good for a while. Other faults stay in safe mode.

    USB hasn't started yet, so there is no drive while this waits.
    """
    if supervisor.runtime.safe_mode_reason != supervisor.SafeModeReason.BROWNOUT:
        return
    # The firmware's own font has no accents.
    print("Low battery: charge it.\nBateria fraca: carrega-a.")
    battery, steady = Battery(this_board()), 0
    while steady < _STEADY_SECONDS:
        clock.sleep_ms(1000)
        steady = 0 if battery.is_low() else steady + 1
    microcontroller.reset()
