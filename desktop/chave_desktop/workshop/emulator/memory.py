"""Reads the interpreter's heap and stack out of RAM, without running anything in it.

The offsets follow py/mpstate.h, in which 9.2 and 10 agree on all that is read here. Each start of
the interpreter is checked against the pointers that main.c keeps to what it gave it.
"""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from chave_desktop.workshop.emulator import Unusable
from chave_desktop.workshop.emulator.board import PyGamer
from chave_desktop.workshop.emulator.core import RAM, RAM_SIZE

_BLOCK = 16
_STACK_START, _STACK_END, _STACK_TOP = 8, 12, 16  # In mp_state_ctx.
_NEXT, _TABLE, _TABLE_LENGTH = 0, 4, 8  # In an area of the heap.
# Each byte of an area's table tells of four blocks. A dot is a free one.
_BLOCKS = ["".join(".#"[bool(byte >> at & 3)] for at in (0, 2, 4, 6)) for byte in range(256)]
_UNKNOWN = "This firmware lays out its interpreter's memory in a way that can't be read."


class Heap(NamedTuple):
    """In bytes. `free` is gc.mem_free(), but for its rounding down of `outside`."""

    free: int
    gap: int  # The longest.
    outside: int  # The longest piece of RAM that the heap hasn't taken yet.


class Gauges:
    """The worst since it was made, with the heap weighed after each collection."""

    def __init__(self, board: PyGamer) -> None:
        self.least_free = self.least_gap = RAM_SIZE
        self.failed_allocations = self.stack_size = 0
        self._core, self._firmware = board.core, board.firmware
        self._state = board.firmware.symbols["mp_state_ctx"]
        self._first_area = self._stack = self._earlier_peak = 0
        board.watch("start_mp", self._stops)
        board.watch_return("start_mp", self._starts)
        board.watch_return("gc_collect", self._weigh)
        board.watch("m_malloc_fail", self._fails)

    @property
    def stack_peak(self) -> int:
        peak = int(self._core.state.peak) - self._stack if self._stack else 0
        return max(self._earlier_peak, peak)

    def heap(self) -> Heap:
        """Garbage counts as used, so this means most just after a collection."""
        blocks = "#".join(map(self._blocks_of, self._areas()))
        outside = max(self._free_pieces(), default=0)
        longest = max(map(len, blocks.replace("#", " ").split()), default=0)
        return Heap(_BLOCK * blocks.count(".") + outside, max(_BLOCK * longest, outside), outside)

    def _stops(self) -> None:
        self._earlier_peak, self._stack = self.stack_peak, 0

    def _starts(self) -> None:
        word, symbols = self._core.word, self._firmware.symbols
        stack, heap = word(symbols["_pystack"]), word(symbols["_heap"])
        # The first area lies after members that vary with the build. Its table starts the heap.
        state = self._core.read(self._state, self._firmware.sizes["mp_state_ctx"])
        words = [one for (one,) in struct.iter_unpack("<I", state)]
        empty = words[_STACK_START // 4] == words[_STACK_TOP // 4] == stack
        if not (empty and stack < word(self._state + _STACK_END) <= heap and heap in words):
            raise Unusable(_UNKNOWN)
        self._first_area = self._state + 4 * words.index(heap) - _TABLE
        self._stack, self.stack_size = stack, word(self._state + _STACK_END) - stack
        self._core.gauge(self._state + _STACK_TOP)

    def _weigh(self) -> None:
        if self._stack:
            heap = self.heap()
            self.least_free = min(self.least_free, heap.free)
            self.least_gap = min(self.least_gap, heap.gap)

    def _fails(self) -> None:
        self.failed_allocations += 1

    def _areas(self) -> Iterator[int]:
        area, seen = self._first_area, set()
        while area:
            _check(area not in seen, area)
            seen.add(area)
            yield area
            area = self._core.word(area + _NEXT)

    def _blocks_of(self, area: int) -> str:
        table, length = self._core.word(area + _TABLE), self._core.word(area + _TABLE_LENGTH)
        _check(length > 0, table, table + 4 * _BLOCK * length)
        return "".join(map(_BLOCKS.__getitem__, self._core.read(table, length)))

    def _free_pieces(self) -> Iterator[int]:
        """Walks the TLSF pool under the heap, from the Python stack's piece upwards."""
        piece = self._stack - 4
        while size := (header := self._core.word(piece)) & ~3:
            if header & 1:
                yield size
            piece += size + 4
            _check(True, piece)


def _check(sound: bool, *addresses: int) -> None:
    if not (sound and all(RAM <= address < RAM + RAM_SIZE for address in addresses)):
        raise Unusable(_UNKNOWN)
