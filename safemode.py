"""Runs in place of the game after a fault, such as a dip in the power."""

from hardware.power_on import recover_from_brown_out

recover_from_brown_out()
