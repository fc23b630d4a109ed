"""Blinka's displayio, which keeps the simulator's layers, imported without its hardware."""

import importlib
import sys
from types import ModuleType
from typing import Any


class _Absent(ModuleType):
    """Blinka's display code names these modules' classes, but ours never calls them."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return type(name, (), {})


def _import(*names: str) -> list[Any]:
    # The real ones would probe this computer for pins, and complain about what they found.
    absent = {
        name: _Absent(name)
        for name in ("busio", "digitalio", "microcontroller")
        if name not in sys.modules
    }
    sys.modules.update(absent)
    try:
        return [importlib.import_module(name) for name in names]
    finally:
        for name in absent:
            del sys.modules[name]


# displayio must come first: vectorio can't be imported before it.
displayio, vectorio, busdisplay, fourwire, pixelbuf = _import(
    "displayio", "vectorio", "busdisplay", "fourwire", "adafruit_pixelbuf"
)
displayio._stop_background()  # Its auto-refresh thread would draw by the wall clock.
# Unlike the firmware, Blinka would send every changed grid again after a full refresh.
displayio.TileGrid._needs_refresh = property(lambda _: False, lambda _, __: None)
