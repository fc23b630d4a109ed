"""Chave starts here. To follow a press, read App.step in lib/chave/app.py."""

from hardware.device import Device  # isort: skip
from chave.app import App

App(Device()).run()
