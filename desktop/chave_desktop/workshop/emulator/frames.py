"""Cuts a program's run into frames at each time.sleep(), and says where their time went."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from chave_desktop.workshop.emulator.board import PyGamer
from chave_desktop.workshop.emulator.core import MS

_ZEROS = (1, 0x8080_0002)  # The objects 0 and 0.0.
_WORK = {
    "gc_collect": "gc",
    "mp_vfs_import_stat": "loading",
    "busdisplay_busdisplay_obj_refresh": "refresh",
    "common_hal_nvm_bytearray_set_bytes": "flash",
    "flash_write_blocks": "flash",
    "supervisor_flash_flush": "flash",
}
# The reading of a module is inlined. It lies between these two calls.
_OPENS_MODULE, _RUNS_MODULE = "mp_reader_new_file", "mp_make_function_from_proto_fun"


class Frame(NamedTuple):
    """Times are in milliseconds. The first frame starts with boot.py."""

    start: float
    end: float
    busy: bool  # It asked for no sleep after it.
    took_button: bool  # It took a press or a release from the firmware's queue.
    painted: float | None  # When its last pixel was sent, if it sent any.
    pixels: bytes  # The screen, if it sent any.
    spent: Counter[str]  # Cycles in "gc", "loading", "refresh", "flash" and "python".


class Frames:
    def __init__(self, board: PyGamer, on_frame: Callable[[Frame], None]) -> None:
        self._board, self._on_frame = board, on_frame
        self._resets = -1
        self._begin()
        board.watch("start_mp", self._interpreter_starts)
        board.watch("time_sleep", self._end)
        board.watch_return("time_sleep", self._begin)
        board.watch_return("common_hal_keypad_eventqueue_get_into", self._asked_for_button)
        symbols = board.firmware.symbols
        for function in _WORK.keys() & symbols.keys():
            board.watch(function, partial(self._enter, _WORK[function]))
            board.watch_return(function, self._leave)
        if _OPENS_MODULE in symbols and _RUNS_MODULE in symbols:
            board.watch(_OPENS_MODULE, self._opens_module)

    def expect_power_on(self) -> None:
        self._resets = -1

    def _interpreter_starts(self) -> None:
        """It starts for boot.py, and again for code.py."""
        if self._resets != self._board.resets:
            self._resets = self._board.resets
            self._begin()

    def _begin(self) -> None:
        self._start = self._since = self._board.now
        self._took_button = False
        self._inside: list[str] = []
        self._spent: Counter[str] = Counter()

    def _end(self) -> None:
        board = self._board
        self._charge()
        painted = board.painted > self._start
        frame = Frame(
            start=self._start / MS,
            end=board.now / MS,
            busy=board.core.register("r0") in _ZEROS,
            took_button=self._took_button,
            painted=board.painted / MS if painted else None,
            pixels=bytes(board.screen.pixels) if painted else b"",
            spent=self._spent,
        )
        self._spent = Counter()
        self._on_frame(frame)

    def _asked_for_button(self) -> None:
        self._took_button |= bool(self._board.core.register("r0"))

    def _opens_module(self) -> None:
        self._enter("loading")
        self._board.watch_once(self._board.firmware.symbols[_RUNS_MODULE], self._leave)

    def _enter(self, work: str) -> None:
        self._charge()
        self._inside.append(work)

    def _leave(self) -> None:
        self._charge()
        del self._inside[-1:]

    def _charge(self) -> None:
        """Each cycle goes to the innermost work under way."""
        now = self._board.now
        self._spent[self._inside[-1] if self._inside else "python"] += now - self._since
        self._since = now
