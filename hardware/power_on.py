"""What the board does before the game starts: the work of boot.py and safemode.py."""

import microcontroller
import supervisor
import usb_hid
import usb_midi

from hardware import clock
from hardware.battery import Battery
from hardware.store import Store

_STEADY_SECONDS = 3


def quieten_usb() -> None:
    """A game is no keyboard and no instrument."""
    usb_hid.disable()
    usb_midi.disable()


def mirror_is_due(store: Store) -> bool:
    """On a low battery the power may fail in the middle of the write."""
    return store.changed() and not Battery().is_low()


def recover_from_brown_out() -> None:
    """Restarts once the power has been good for a while. Other faults stay in safe mode."""
    if supervisor.runtime.safe_mode_reason != supervisor.SafeModeReason.BROWNOUT:
        return
    print("Low battery. Bateria fraca.")  # The firmware's own font has no accents.
    battery, steady = Battery(), 0
    while steady < _STEADY_SECONDS:
        clock.rest(1000)
        steady = 0 if battery.is_low() else steady + 1
    microcontroller.reset()
