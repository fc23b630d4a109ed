"""What the board does before the game starts: the work of boot.py and safemode.py."""

import microcontroller
import supervisor
import usb_hid
import usb_midi

from hardware import clock
from hardware.battery import Battery
from hardware.wiring import this_board

_STEADY_SECONDS = 3


def quieten_usb() -> None:
    """A game is no keyboard and no instrument."""
    usb_hid.disable()
    usb_midi.disable()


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
        steady = steady + 1 if battery.is_good() else 0
    microcontroller.reset()
