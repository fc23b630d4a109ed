"""Chave starts here. To follow a press, read App.step in lib/chave/app.py."""

try:
    from hardware.device import Device  # isort: skip
    from chave.app import App
except (ImportError, ValueError) as error:
    # A file is missing, or this firmware refuses its bytecode. The screen shows what is printed,
    # in a font that has no accents.
    print(error)
    print("Flash Chave again. Your save is safe.\nInstala o Chave de novo.")
else:
    app = App(Device())
    app.run()
