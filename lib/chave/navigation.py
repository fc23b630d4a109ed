"""Loads screens. There isn't room for all of the code, so a screen's goes when it closes."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from chave.ui.screen import Screen

# These modules stay loaded. Any other of the game or its rules is forgotten at a change of screen,
# and importing it again makes a new copy. The names share a string, which takes a third of the heap
# that a tuple of them would.
RESIDENT = (
    b" chave.save.fields chave.save.format chave.save.games chave.save.keeper chave.save.record"
    b" chave.save.ring"
    b" chave.app chave.navigation chave.save chave.screens chave.state chave.state.draft"
    b" chave.state.match chave.state.scores chave.state.session chave.texts chave.ui"
    b" chave.ui.context chave.ui.power chave.ui.routes chave.ui.screen chave.ui.signals"
    b" chave.widgets chave.widgets.canvas chave.widgets.layout chave.widgets.sprites"
    b" chave.widgets.stage chave.widgets.theme rules.codes rules.game rules.marking rules.variants "
)
# A board's own code outlasts a pause, and the comings and goings of the solver's.
_BOARD = (
    b" chave.screens.solo chave.texts.names chave.ui.editing chave.ui.guessing chave.widgets.board"
    b" chave.widgets.panel chave.widgets.rows "
)
_staying: set[str] = set()  # These have been looked up in RESIDENT, which is slow.


def load(screen: str, meanwhile: "Callable[[], None]") -> "Callable[..., Screen]":
    """The class of a screen: "menu" is the one that screens/menu.py defines."""
    name = "chave.screens." + screen
    if screen in ("pause", "solo"):
        forget(keep_board=True)
    elif name not in sys.modules:  # Turning a page needs no loading.
        forget()
    gc.collect()
    meanwhile()
    __import__(name)
    meanwhile()
    classes = [one for one in sys.modules[name].__dict__.values() if isinstance(one, type)]
    # On the board, a namedtuple has no module.
    return [one for one in classes if getattr(one, "__module__", "") == name][0]


def stays(name: str) -> bool:
    if name.startswith("chave.") or name.startswith("rules."):  # Firmware 9 takes no tuple.
        return _listed(name, RESIDENT)
    return not (name == "hardware.label" or name.startswith("adafruit_display_text"))


def _listed(name: str, names: bytes) -> bool:
    return b" " + name.encode() + b" " in names


def forget(keep_board: bool = False) -> None:
    """Drops the modules that don't stay. Code that is in use lives on for as long as it is."""
    names = []
    for name in sys.modules:
        if name in _staying or stays(name):
            _staying.add(name)
        elif not (keep_board and _listed(name, _BOARD)):
            names.append(name)
    # In reverse, a module comes before its package, which holds on to it too.
    for name in sorted(names, reverse=True):
        del sys.modules[name]
        package, _, module = name.rpartition(".")
        if hasattr(sys.modules.get(package), module):
            delattr(sys.modules[package], module)
