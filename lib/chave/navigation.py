"""Loads screens. There isn't room for all of the code, so a screen's goes when it closes."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from chave.ui.screen import Screen

# These stay loaded. Any other module of the game
# or its rules is forgotten at a change of screen, and importing it again makes a new copy. So a
# class whose objects outlive a screen belongs here.
RESIDENT = (
    "chave.app", "chave.navigation", "chave.state.draft", "chave.state.match",
    "chave.state.scores", "chave.state.session", "chave.ui.context", "chave.ui.power",
    "chave.ui.routes", "chave.ui.screen", "chave.ui.signals", "chave.widgets.canvas",
    "chave.widgets.layout", "chave.widgets.sprites", "chave.widgets.stage", "chave.widgets.theme",
    "rules.codes", "rules.game", "rules.marking", "rules.variants",
    "chave.save", "chave.screens", "chave.state", "chave.texts", "chave.ui", "chave.widgets",
)  # fmt: skip
_PASSING = ("chave", "rules", "adafruit_display_text")


def load(screen: str, meanwhile: "Callable[[], None]") -> "Callable[..., Screen]":
    """The class of a screen: "menu" is the one that screens/menu.py defines."""
    name = "chave.screens." + screen
    if name not in sys.modules:
        forget()
    gc.collect()
    meanwhile()
    __import__(name)
    meanwhile()
    classes = [one for one in sys.modules[name].__dict__.values() if isinstance(one, type)]
    # On the board, a namedtuple has no module.
    return [one for one in classes if getattr(one, "__module__", "") == name][0]


def stays(name: str) -> bool:
    if name in ("hardware.label", "adafruit_display_text"):
        return False
    return name in RESIDENT or "." not in name or name.partition(".")[0] not in _PASSING


def forget() -> None:
    """Drops all the modules that don't stay. Code that is in use lives on, as long as it is."""
    names = [name for name in sys.modules if not stays(name)]
    # In reverse, a module comes before its package, which holds on to it too.
    for name in sorted(names, reverse=True):
        del sys.modules[name]
        package, _, module = name.rpartition(".")
        if hasattr(sys.modules.get(package), module):
            delattr(sys.modules[package], module)
