"""Chave starts here. To follow a press, read App.step in lib/chave/app.py."""

import board

try:  # It would draw the console at the first `if` or call, and later half-made screens.
    board.DISPLAY.auto_refresh = False
except AttributeError:  # This board has no screen of its own.
    pass

try:
    from hardware.power_on import take_over

    wiring = take_over(reload_flag="/lib/chave/autoreload.txt")
    if not wiring:  # Imported here, other boards' parts stay off a PyGamer's heap.
        from hardware.described import Described

        wiring = Described()

    from chave.app import App
    from hardware.device import Device
except (ImportError, ValueError) as error:
    # A file is missing, or this firmware refuses its bytecode. The screen shows what is printed,
    # in a font that has no accents.
    print(error)
    print("Flash Chave again, or use CircuitPython 10.2.1. Your save is safe.")
    print("Instala o Chave de novo, ou usa o CircuitPython 10.2.1.")
else:
    app = App(Device(wiring))
    app.run()
