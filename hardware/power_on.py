"""What the board does before the game starts: the first work of each start file."""

import os

import board
import microcontroller
import supervisor
import usb_hid
import usb_midi

from hardware import clock
from hardware.battery import Battery
from hardware.boards import ADAFRUITS
from hardware.description import described
from hardware.wiring import Wiring

_STEADY_SECONDS = 3


def quieten_usb() -> None:
    """A game is no keyboard and no instrument."""
    usb_hid.disable()
    usb_midi.disable()


def take_over(reload_flag: str) -> Wiring | None:
    """Gives the wiring of a PyGamer or PyBadge, and None for any other board."""
    # A computer writes to a drive as it mounts it, so charging there would restart the game.
    try:
        supervisor.runtime.autoreload = bool(os.stat(reload_flag))
    except OSError:
        supervisor.runtime.autoreload = False
    return Wiring(ADAFRUITS[board.board_id]) if board.board_id in ADAFRUITS else None


def recover_from_brown_out() -> None:
    """Restarts once the power has been good for a while. Other faults stay in safe mode.

    USB hasn't started yet, so there is no drive while this waits.
    """
    if supervisor.runtime.safe_mode_reason != supervisor.SafeModeReason.BROWNOUT:
        return
    # The firmware's own font has no accents.
    print("Low battery: charge it.\nBateria fraca: carrega-a.")
    battery, steady = Battery(described(board.board_id, os.getenv)), 0
    while steady < _STEADY_SECONDS:
        clock.sleep_ms(1000)
        steady = steady + 1 if battery.is_good() else 0
    microcontroller.reset()
