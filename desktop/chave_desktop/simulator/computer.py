"""A computer on the other end of the board's USB cable."""

from dataclasses import dataclass

_CONNECTING_MS = 100
_ASKING_MS = 1100  # Linux waits a second before it asks a new device about its drive.


@dataclass
class Computer:
    plugged: bool = False
    connected: bool = False  # This is supervisor.runtime.usb_connected.
    writable: bool | None = None  # What the board said of its drive, once it has been asked.
    # The board can't sense the cable, so these two stay true after unplugging.
    knows_board: bool = False
    has_drive: bool = False
    _waited_ms: int = 0

    def plug(self) -> None:
        self.plugged = True

    def unplug(self) -> None:
        self.plugged = self.connected = False
        self.writable, self._waited_ms = None, 0

    def eject(self) -> None:
        self.knows_board = self.has_drive = False

    def lose_board(self) -> None:
        self.connected = self.knows_board = self.has_drive = False
        self.writable, self._waited_ms = None, 0

    def pass_time(self, milliseconds: int, may_write: bool) -> None:
        if not self.plugged:
            return
        self._waited_ms += milliseconds
        if not self.connected and self._waited_ms >= _CONNECTING_MS:
            self.connected = self.knows_board = True
        if self.writable is None and self._waited_ms >= _ASKING_MS:
            self.writable = self.has_drive = may_write
