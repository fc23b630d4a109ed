"""Loads screens. There isn't room for all of the code, so a screen's goes when it closes."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# What stays loaded. Any other module of the game or its rules is forgotten at a change of screen,
# and importing it again makes a new copy. So a class whose objects outlive a screen belongs here.
RESIDENT = (
    "chave.app chave.navigation chave.screen chave.screens chave.signals chave.power chave.texts"
    " chave.names chave.session chave.match chave.draft chave.dates chave.scores chave.counting"
    " chave.record chave.saves chave.loading chave.theme chave.sprites chave.widgets"
    " chave.widgets.words chave.widgets.board chave.widgets.marks chave.widgets.note"
    " rules.variants rules.marking rules.secrets rules.dice rules.game rules.duel rules.challenge "
)


class Navigator:
    def __init__(self, meanwhile: "Callable[[], None]") -> None:
        self.name = ""
        self.view: Any = None
        self._meanwhile = meanwhile

    def load(self, name: str) -> "Any":
        """The class of a screen: "menu" is View in screens/menu.py."""
        if name != self.name or not self.view:
            self.name, self.view = name, None
            _forget_modules()
            gc.collect()
            self._meanwhile()
            name = "chave.screens." + name
            __import__(name)
            self.view = sys.modules[name].View
        gc.collect()
        self._meanwhile()
        return self.view


def _forget_modules() -> None:
    # In reverse, a module comes before its package, which holds on to it too.
    for name in sorted([name for name in sys.modules if _is_forgotten(name)], reverse=True):
        del sys.modules[name]
        package, _, module = name.rpartition(".")
        if hasattr(sys.modules.get(package), module):
            delattr(sys.modules[package], module)


def _is_forgotten(name: str) -> bool:
    passing = name.startswith(("chave.", "rules.", "adafruit_display_text."))
    return passing and name + " " not in RESIDENT
