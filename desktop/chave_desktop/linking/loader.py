"""What stands in for SCREENS on the board. The linker reads this file as part of the game."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Opener = Callable[..., object]


class Overlays:
    def __init__(
        self,
        screens: "dict[str, Opener | None]",
        libraries: tuple[str, ...],
        sharing: tuple[str, ...],
        borrowing: tuple[str, ...],
    ) -> None:
        """A screen that has None is an overlay. Those in `sharing` import the shared unit, and
        those in `borrowing` these libraries, which nothing else does.
        """
        self._screens, self._libraries, self._sharing = screens, libraries, sharing
        self._borrowing, self._loaded = borrowing, ""

    def __getitem__(self, name: str) -> "Opener":
        """A screen that stays loaded leaves the last overlay there, to be quick to go back to."""
        if opener := self._screens[name]:
            return opener
        package = sys.modules["chave"]
        if name != self._loaded:
            for unit in (self._loaded,) if name in self._sharing else (self._loaded, "_shared"):
                if hasattr(package, unit):
                    delattr(package, unit)
                    del sys.modules["chave." + unit]
            for library in self._libraries:
                sys.modules.pop(library, None)
            # A library is large. Neither it nor what follows it may be scattered among garbage.
            if name in self._borrowing or self._loaded in self._borrowing:
                gc.collect()
            self._loaded = name
        if name in self._sharing:  # From here it needs less of the stack than from the overlay.
            __import__("chave._shared")
        __import__("chave." + name)
        overlay: Opener = getattr(package, name).OPENS
        return overlay
