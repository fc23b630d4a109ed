"""Keeps one screen's code in memory at a time."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from chave.screen import Screen


class Navigator:
    """Whatever is imported when this is made stays. Later imports go when the screen changes."""

    def __init__(self) -> None:
        self.name = ""
        self._resident = tuple(sys.modules)

    def load(self, name: str) -> "Callable[..., Screen]":
        """The class of a screen: "menu" is Menu, in screens/menu.py."""
        if name != self.name:
            self._unload()
        self.name = name
        gc.collect()
        module = "chave.screens." + name
        __import__(module)
        screen: Callable[..., Screen] = getattr(sys.modules[module], name[0].upper() + name[1:])
        return screen

    def _unload(self) -> None:
        for name in list(sys.modules):
            if name not in self._resident and name.partition(".")[0] in ("chave", "rules"):
                del sys.modules[name]
                # A package holds on to its modules too.
                package, _, child = name.rpartition(".")
                if hasattr(sys.modules.get(package), child):
                    delattr(sys.modules[package], child)
