"""What stands in for SCREENS on the board. The linker reads this file as part of the game."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Opener = Callable[..., object]


class Overlays:
    def __init__(self, screens: "dict[str, Opener | None]", libraries: tuple[str, ...]) -> None:
        """A screen that has None is an overlay. Only overlays import these libraries."""
        self._screens, self._libraries, self._loaded = screens, libraries, ""

    def __getitem__(self, name: str) -> "Opener":
        opener = self._screens[name]
        package = sys.modules["chave"]
        if name != self._loaded:
            if hasattr(package, self._loaded):
                delattr(package, self._loaded)
                del sys.modules["chave." + self._loaded]
            for library in self._libraries:
                sys.modules.pop(library, None)
            self._loaded = name
        if not opener:
            __import__("chave." + name)
            opener = getattr(package, name).OPENS
        return opener
