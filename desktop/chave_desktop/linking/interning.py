"""Has the board take in every name at start-up, while its heap is still in one piece.

It keeps each name and each short string for good. Taken in as screens open, they would be scattered
over the heap. They are also listed in pools that double, and the one that starts at the 621st name
needs 4.5 KB in one piece, which a used heap may not have.
"""

from collections.abc import Iterable
from itertools import count

from chave_desktop.linking.bytecode import Bytecode
from chave_desktop.linking.respelling import listed

_FIRST_POOL = 20
_MADE_IN_PLAY = 150  # Each letter that the game takes out of a string becomes a name too.
_DOUBT = 40  # The firmware has some names in flash that our lists lack.


def preload(host: Bytecode, resident: Iterable[Bytecode], later: Iterable[Bytecode]) -> None:
    """Adds names to the table of a unit that is loaded at start-up. No code refers to them."""
    known = _new_names(resident)
    extra = sorted(_new_names(later) - known)
    total = len(known) + len(extra)
    # If play could fill the last pool, spare names fill it now.
    spares = max(0, last_pool_start(total + _MADE_IN_PLAY) + _DOUBT - total)
    host.names += extra + [f"~{number}" for number in range(spares)]


def last_pool_start(names: int) -> int:
    """How many names there are before the pool that the last of so many goes into."""
    starts = (_FIRST_POOL * (2**pools - 1) for pools in count())
    return max(next(start for start in starts if start >= names) - _FIRST_POOL, 0) // 2


def _new_names(units: Iterable[Bytecode]) -> set[str]:
    in_flash = {*listed("firmware.txt"), *listed("python.txt"), *listed("spare.txt")}
    return {name for unit in units for name in unit.names if isinstance(name, str)} - in_flash
