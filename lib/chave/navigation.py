"""Loads screens, and keeps in memory only the code that is in use."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Most screens need these, and they are too slow to compile again for each.
_KEPT = (
    "chave.draft",
    "chave.names",
    "chave.widgets",
    "chave.widgets.board",
    "chave.widgets.marks",
)


class Navigator:
    """Whatever is imported when this is made stays. Later imports last while they are used."""

    def __init__(self) -> None:
        self.name = ""
        self.view: Any = None
        self.kept = set(tuple(sys.modules) + _KEPT)
        self.last = 0, False

    def keep(self) -> None:
        """Compiles the board in the first lull, while the player reads the first screen."""
        for name in _KEPT:
            if name not in sys.modules:
                __import__(name)

    def load(self, name: str) -> "Any":
        """The class of a screen: "menu" is View in screens/menu.py."""
        if name != self.name or not self.view:
            self.name, self.view = name, None
            self.unload(solver=True)
            gc.collect()
            name = "chave.screens." + name
            __import__(name)
            self.view = sys.modules[name].View
        gc.collect()
        return self.view

    def unload(self, solver: bool) -> bool:
        """Forgets the later imports. The open screen's own references keep what it needs.

        Says whether anything has been imported or forgotten since the last call.
        """
        if (len(sys.modules), solver) == self.last:
            return False
        # In reverse, a module comes before its package, which holds on to it too.
        for name in sorted([name for name in sys.modules if name not in self.kept], reverse=True):
            if solver or not name.startswith("rules.solver"):
                del sys.modules[name]
                above, _, last = name.rpartition(".")
                if hasattr(sys.modules.get(above), last):
                    delattr(sys.modules[above], last)
        self.last = len(sys.modules), solver
        return True
