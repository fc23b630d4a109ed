"""Chave starts here. To follow a press, read App.step in lib/chave/app.py."""

import gc

try:
    from hardware.device import Device

    gc.collect()  # Nothing on the heap ever moves, so this keeps what follows packed at the bottom.
    from chave.app import App
except (ImportError, ValueError) as error:
    # A file is missing, or this firmware refuses its bytecode. The screen shows what is printed,
    # in a font that has no accents.
    print(error)
    print("Flash Chave again. Your save is safe.\nInstala o Chave de novo.")
else:
    app = App(Device())
    app.run()
