"""Loads screens. There isn't room for all of the code, so a screen's goes when it closes."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from chave.ui.screen import Screen

# What stays loaded: the modules whose names start with one of these. Any other module of the game
# or its rules is forgotten at a change of screen, and importing it again makes a new copy. So a
# class whose objects outlive a screen belongs here.
RESIDENT = (
    "chave.app", "chave.navigation", "chave.state", "chave.ui.context", "chave.ui.power",
    "chave.ui.routes", "chave.ui.screen", "chave.ui.signals", "chave.widgets.canvas",
    "chave.widgets.layout", "chave.widgets.note", "chave.widgets.sprites", "chave.widgets.theme",
    "rules.codes", "rules.game", "rules.marking", "rules.variants",
)  # fmt: skip
_PACKAGES = ("chave.save", "chave.screens", "chave.texts", "chave.ui", "chave.widgets")


# The names in a screen's code stay for good, in pools that double. The 1,261st needs 9 KB in one
# piece, which a used heap may not have, so a gap is kept for it from the start. Flashed as source,
# the compiler needs that room more.
_gap = [] if __file__.endswith(".py") else [bytearray(10 * 1024)]
_LARGE_POOL = 6 * 1024  # The pool before it is under 5 KB.
_LAST_SPARE_LETTER, _LETTERS_AT_A_TIME = 640, 32


def make_room_for_names() -> None:
    """Frees the gap, and interns letters, the cheapest of names, until the pool is made there."""
    if not _gap:
        return
    _gap.clear()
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
    passing = name.startswith(("chave.", "rules.", "adafruit_display_text"))
    return not passing or name.startswith(RESIDENT) or name in _PACKAGES


def forget(prefix: str) -> None:
    """Drops the modules whose names start so, but for those that stay."""
    names = [name for name in sys.modules if name.startswith(prefix) and not stays(name)]
    # In reverse, a module comes before its package, which holds on to it too.
    for name in sorted(names, reverse=True):
        del sys.modules[name]
        package, _, module = name.rpartition(".")
        if hasattr(sys.modules.get(package), module):
            delattr(sys.modules[package], module)
