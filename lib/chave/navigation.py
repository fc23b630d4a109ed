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
    "chave.app", "chave.navigation", "chave.state.dates", "chave.state.draft", "chave.state.match",
    "chave.state.scores", "chave.state.session", "chave.ui.context", "chave.ui.power",
    "chave.ui.routes", "chave.ui.screen", "chave.ui.signals", "chave.widgets.canvas",
    "chave.widgets.layout", "chave.widgets.sprites", "chave.widgets.stage", "chave.widgets.theme",
    "rules.codes", "rules.game", "rules.marking", "rules.variants",
    "chave.save", "chave.screens", "chave.state", "chave.texts", "chave.ui", "chave.widgets",
)  # fmt: skip
_PASSING = ("chave", "rules", "adafruit_display_text")

_LAST_SPARE_LETTER, _LETTERS_AT_A_TIME = 640, 32
_LARGE_POOL = 6 * 1024  # The pool before it is under 5 KB.


def make_room_for_names() -> None:
    """Interns letters, the cheapest of names, until the interpreter makes its large pool.

    The names in a screen's code stay for good, in pools that double. The 1,261st needs 9 KB in one
    piece, which is sure to be there only while the heap is fresh.
    """
    if __file__.endswith(".py"):  # Flashed as source, the compiler needs that room more.
        return
    gc.collect()
    before = gc.mem_alloc()  # type: ignore[attr-defined]
    for first in range(ord(" "), _LAST_SPARE_LETTER, _LETTERS_AT_A_TIME):
        for number in range(first, first + _LETTERS_AT_A_TIME):
            chr(number)
        if gc.mem_alloc() - before > _LARGE_POOL:  # type: ignore[attr-defined]
            return


def load(screen: str, meanwhile: "Callable[[], None]") -> "Callable[..., Screen]":
    """The class of a screen: "menu" is the one that screens/menu.py defines."""
    name = "chave.screens." + screen
    if name not in sys.modules:
        forget("")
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


def forget(prefix: str) -> None:
    """Drops the modules whose names start so, but for those that stay."""
    names = [name for name in sys.modules if name.startswith(prefix) and not stays(name)]
    # In reverse, a module comes before its package, which holds on to it too.
    for name in sorted(names, reverse=True):
        del sys.modules[name]
        package, _, module = name.rpartition(".")
        if hasattr(sys.modules.get(package), module):
            delattr(sys.modules[package], module)
