"""Has the board take in names early, while its heap has room in one piece.

It keeps each name and each short string for good. Taken in as screens open, they would be scattered
over the heap. They are also listed in pools that double, and the one that starts at the 621st name
needs 4.5 KB in one piece, which the middle of a game may not have.
"""

from collections.abc import Iterable
from itertools import count

from chave_desktop.linking.bytecode import Bytecode
from chave_desktop.linking.respelling import listed

_FIRST_POOL = 20
_MADE_IN_PLAY = 150  # Each letter that the game takes out of a string becomes a name too.
_DOUBT = 40  # The firmware has some names in flash that our lists lack.


def preload(resident: list[Bytecode], overlays: list[Bytecode], libraries: list[Bytecode]) -> None:
    """The overlays' names come at start-up. Those of the libraries that only overlays use would
    slow every player, so they come as such an overlay begins to load.
    """
    at_start = _new_names(resident + overlays)
    _add(resident[-1], at_start, loaded=_new_names(resident))
    modules = {library.names[0] for library in libraries}
    for overlay in overlays:
        if modules.intersection(overlay.names):
            _add(overlay, at_start | _new_names(libraries), loaded=at_start)


def _add(unit: Bytecode, names: set[str], loaded: set[str]) -> None:
    """No code refers to them. If play could fill the last pool, spare names fill it now."""
    start = last_pool_start(len(names) + _MADE_IN_PLAY)
    spares = [f"~{number}" for number in range(start + _DOUBT - len(names))]
    unit.names += sorted(names.difference(loaded, unit.names)) + spares


def last_pool_start(names: int) -> int:
    """How many names there are before the pool that the last of so many goes into."""
    starts = (_FIRST_POOL * (2**pools - 1) for pools in count())
    return max(next(start for start in starts if start >= names) - _FIRST_POOL, 0) // 2


def _new_names(units: Iterable[Bytecode]) -> set[str]:
    in_flash = {*listed("firmware.txt"), *listed("python.txt"), *listed("spare.txt")}
    return {name for unit in units for name in unit.names if isinstance(name, str)} - in_flash
