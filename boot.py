"""Runs at power-on, before a computer can see the drive."""

import board

try:  # Drawing the console takes 73 ms, and would begin at the first `if` or call.
    board.DISPLAY.auto_refresh = False
except AttributeError:  # This board has no screen of its own.
    pass

try:
    from chave.save.settling import settle
    from hardware.power_on import quieten_usb
    from hardware.store import Store

    quieten_usb()
    settle(Store())
except Exception:
    pass  # The game can do without, and a printed error would be written to the drive.
