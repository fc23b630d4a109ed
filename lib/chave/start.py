"""Start-up. Its code is forgotten once the first screen has closed."""

import gc

from chave import navigation
from chave.save.opening import Opened
from chave.ui import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from chave.ui.context import Context
    from chave.ui.routes import Route

_LAST_SPARE_LETTER, _LETTERS_AT_A_TIME = 640, 32
_LARGE_POOL = 6144  # The pool before it is under 5 KB.


def start_up(context: "Context") -> "Route":
    """Loads the save, and gives the way to where the player left off."""
    opened = Opened(context.keeper)
    opened.tidy_nvm()
    context.session = opened.session
    context.apply_settings()
    route = routes.welcome() if opened.is_new else routes.menu()
    if match := context.session.unfinished():
        route = routes.resume(match, after_break=True)
    for trouble in reversed(opened.troubles):
        route = routes.notice(trouble, route)
    return route


def make_room_for_names(screen: str, meanwhile: "Callable[[], None]") -> None:
    """Interns letters, the cheapest of names, until the interpreter makes its large pool.

    The names in a screen's code stay for good, in pools that double. The 1,261st needs 9 KB in one
    piece, which is sure to be there only while the heap is fresh.
    """
    if __file__.endswith(".py"):  # Flashed as source, the compiler needs that room more.
        return
    navigation.load(screen, meanwhile)  # With its names in, fewer letters are needed.
    gc.collect()
    before = gc.mem_alloc()  # type: ignore[attr-defined]
    for first in range(ord(" "), _LAST_SPARE_LETTER, _LETTERS_AT_A_TIME):
        for number in range(first, first + _LETTERS_AT_A_TIME):
            chr(number)
        if gc.mem_alloc() - before > _LARGE_POOL:  # type: ignore[attr-defined]
            return
