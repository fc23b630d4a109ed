"""A firmware ELF: what goes in flash, and its symbols. It needs no debug information."""

import re
from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from chave_desktop.workshop.emulator import Unusable

_BANNER = re.compile(rb"Adafruit CircuitPython ((\d+)\.(\d+)\S*) on [^;\0]*; ([ -~]+?) with ")
_BOARD = "Adafruit PyGamer"
# Everything that is watched or read, but for the profile's functions, which a build may inline.
NEEDED = (
    "exception_table", "serial_write_substring", "start_mp", "time_sleep", "gc_collect",
    "m_malloc_fail", "common_hal_keypad_eventqueue_get_into", "mp_state_ctx", "_heap", "_pystack",
)  # fmt: skip


class Firmware:
    """Names lose the suffixes that the optimiser adds, such as ".lto_priv.0"."""

    def __init__(self, path: Path) -> None:
        self.symbols: dict[str, int] = {}
        self.sizes: dict[str, int] = {}
        try:
            with path.open("rb") as file:
                elf = ELFFile(file)
                loaded = (one for one in elf.iter_segments("PT_LOAD") if one["p_filesz"])
                self.segments = [(int(one["p_paddr"]), bytes(one.data())) for one in loaded]
                self._read_symbols(elf)
        except ELFError:
            raise Unusable(
                f"{path} is not a whole ELF file. Give a build's firmware.elf."
            ) from None
        self.release, self.version = self._identify(path)
        if not self.symbols:
            raise Unusable(f"{path} has no symbols. Give one that hasn't been stripped.")
        if absent := [name for name in NEEDED if name not in self.symbols]:
            raise Unusable(f"{path} lacks symbols that are needed: {', '.join(absent)}.")
        self.vectors = self.symbols["exception_table"]

    def name_at(self, address: int) -> str:
        names = (name for name, at in self.symbols.items() if 0 <= address - at < self.sizes[name])
        return next(names, "no known function")

    def _read_symbols(self, elf: ELFFile) -> None:
        table = elf.get_section_by_name(".symtab")
        for symbol in table.iter_symbols() if isinstance(table, SymbolTableSection) else ():
            name, address = symbol.name.partition(".")[0], symbol["st_value"]
            if symbol["st_info"]["type"] == "STT_FUNC":
                address &= ~1  # That bit only says Thumb.
            if name and (".part" not in symbol.name or name not in self.symbols):
                self.symbols[name], self.sizes[name] = address, symbol["st_size"]

    def _identify(self, path: Path) -> tuple[str, tuple[int, int]]:
        banner = _BANNER.search(b"".join(data for _, data in self.segments))
        if not banner:
            raise Unusable(f"{path} is not CircuitPython. Give its firmware for the PyGamer.")
        release, board = banner[1].decode(errors="replace"), banner[4].decode()
        version = int(banner[2]), int(banner[3])
        if board != _BOARD:
            raise Unusable(f"{path} is for the {board}, and only the PyGamer is emulated.")
        if not (9, 2) <= version < (11, 0):
            raise Unusable(f"{path} is CircuitPython {release}. Only 9.2 and 10 can be measured.")
        return release, version
