"""Holds an emulated board: switches it on, presses its keys, and waits for its program."""

from collections.abc import Callable

from chave_desktop.workshop.emulator import Unusable
from chave_desktop.workshop.emulator.board import Memories, PyGamer
from chave_desktop.workshop.emulator.core import MS
from chave_desktop.workshop.emulator.firmware import Firmware
from chave_desktop.workshop.emulator.frames import Frame, Frames

_TAP_MS, _HOLD_MS, _GAP_MS = 45, 640, 25  # The firmware scans the buttons every 20 ms.
_REST_MS = 15  # More than one idle frame.
_PATIENCE_MS, _LOOK_EVERY_MS = 30_000, 250
_ENDINGS = (b"Traceback", b"Code done running", b"safe mode")


class Stopped(Unusable):
    """The program has crashed or ended, or never did what was waited for."""


class Hands:
    """The program must call time.sleep() after each frame, and with 0 while it has work."""

    def __init__(self, firmware: Firmware) -> None:
        self.board = PyGamer(firmware)
        self.frames: list[Frame] = []  # Since the last power-on or press.
        self._cutter = Frames(self.board, self._note)
        self._awaited: Callable[[Frame], object] | None = None
        self._stirred = 0.0

    @property
    def now(self) -> float:
        return self.board.now / MS

    def switch_on(self, memories: Memories, computer: bool = False) -> None:
        """Runs to the end of the first frame that follows any reset."""
        self.board.power_on(memories, computer)
        self._cutter.expect_power_on()
        self.frames = []
        self.wait_for(lambda _: True)

    def push(self, key: str) -> None:
        self.frames, self._stirred = [], self.now
        self.board.pressed.add(key)

    def let_go(self) -> None:
        self.board.pressed.clear()
        self.board.run(_GAP_MS)

    def press(self, key: str, hold: bool = False) -> None:
        self.push(key)
        self.board.run(_HOLD_MS if hold else _TAP_MS)
        self.let_go()

    def settle(self, silence: float = 0) -> None:
        """Runs until nothing has been worked out or drawn for longer than `silence`."""
        self.wait_for(lambda frame: frame.start - self._stirred > silence + _REST_MS)

    def wait_for(self, wanted: Callable[[Frame], object]) -> None:
        """Runs to the end of the next frame that is wanted."""
        self._awaited = wanted
        for _ in range(_PATIENCE_MS // _LOOK_EVERY_MS):
            self.board.run(_LOOK_EVERY_MS)
            if any(ending in self.board.serial for ending in _ENDINGS):
                self.board.run(_LOOK_EVERY_MS)  # For the rest of what it has to say.
                said = self.board.serial.decode(errors="replace")
                raise Stopped(f"The game stopped on the firmware: {said[-600:]}")
            if self._awaited is None:
                return
        raise Stopped(f"The game didn't answer or come to rest in {_PATIENCE_MS // 1000} s.")

    def _note(self, frame: Frame) -> None:
        self.frames.append(frame)
        if frame.busy or frame.painted:
            self._stirred = frame.end
        if self._awaited and self._awaited(frame):
            self._awaited = None
            self.board.core.halt()
