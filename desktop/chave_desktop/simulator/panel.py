"""The glass: it keeps the pixels that it is sent, and counts them."""

from typing import Any

from PIL import Image

from chave_desktop.simulator import blinka
from chave_desktop.simulator.painting import paint


class Panel(blinka.busdisplay.BusDisplay):  # type: ignore[misc]
    """Blinka decides which areas to send. They land here, not on a bus.

    With `lazy` set, areas are counted when they are sent but composed only when somebody looks,
    which makes long runs quicker.
    """

    def __new__(cls, size: tuple[int, int]) -> "Panel":
        return object.__new__(cls)  # Blinka's own allows a single display for each process.

    def __init__(self, size: tuple[int, int]) -> None:
        self.lazy, self.size = False, size
        self.pixel_bytes = self.refreshes = 0
        self._image = Image.new("RGB", size)
        self._waiting: set[tuple[int, int, int, int]] = set()
        super().__init__(_Bus(), b"", width=size[0], height=size[1], auto_refresh=False)

    def picture(self) -> Image.Image:
        self._compose()
        return self._image.copy()

    def send_changes(self) -> None:
        self.refreshes += 1
        self.refresh()
        if not self.lazy:
            self._compose()

    def _refresh_area(self, area: Any) -> bool:
        clipped = type(area)()
        if self._core.clip_area(area, clipped):
            self.pixel_bytes += 2 * clipped.size()
            self._waiting.add((clipped.x1, clipped.y1, clipped.x2, clipped.y2))
        return True

    def _compose(self) -> None:
        everything = (0, 0, *self.size)
        for corners in [everything] if everything in self._waiting else self._waiting:
            canvas = Image.new("RGB", self.size)
            if self.root_group is not None:
                paint(canvas, self.root_group, corners)
            self._image.paste(canvas.crop(corners), corners)
        self._waiting.clear()


class _Bus(blinka.fourwire.FourWire):  # type: ignore[misc]
    """A bus that is always free, and has no pins."""

    def __init__(self) -> None:
        pass

    def reset(self) -> None:
        pass

    def _free(self) -> bool:
        return True
