"""The Cortex-M4 and its memories: Unicorn, driven by core.c."""

import ctypes
import hashlib
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import platformdirs

from chave_desktop.workshop.emulator import Unusable

unicorn: Any = import_module("unicorn")  # Its annotations are incomplete.
arm_const = unicorn.arm_const

HZ = 120_000_000
MS = HZ // 1000
FLASH_SIZE, NVM_SIZE = 512 * 1024, 8 * 1024
RAM, RAM_SIZE = 0x2000_0000, 192 * 1024

Access = Callable[[int, int, int, bool], int]  # Address, size, value, whether it is a write.

_ACCESS = ctypes.CFUNCTYPE(ctypes.c_uint32, *[ctypes.c_uint32] * 3, ctypes.c_int)
_WATCHER = ctypes.CFUNCTYPE(None, ctypes.c_uint32)
_DATA = unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE  # Stores to executable memory are slow.


class Fault(Unusable):
    """The CPU did something that would be a hard fault, or that isn't modelled."""


class State(ctypes.Structure):
    _fields_ = (
        ("cycles", ctypes.c_uint64),  # The clock.
        ("gauge", ctypes.c_void_p),  # A word of RAM, whose highest value is kept in `peak`.
        ("peak", ctypes.c_uint32),
        ("vectors", ctypes.c_uint32),
        ("halt", ctypes.c_uint32),
        ("request", ctypes.c_uint32),  # The vector of an interrupt other than the RTC's, or 0.
    )


class Core:
    def __init__(self, access: Access) -> None:
        self.flash, self.ram = bytearray(b"\xff" * FLASH_SIZE), bytearray(RAM_SIZE)
        self._access = access
        self._error: BaseException | None = None
        self._watchers: dict[int, list[Callable[[], None]]] = {}
        self._uc = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
        code = FLASH_SIZE - NVM_SIZE
        flash = _address_of(self.flash)
        self._uc.mem_map_ptr(0, code, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC, flash)
        self._uc.mem_map_ptr(code, NVM_SIZE, _DATA, flash + code)
        self.map_memory(RAM, self.ram)
        self._callbacks = _ACCESS(self._on_access), _WATCHER(self._on_watch)
        self._c = _library()
        pointer = self._c.core_new(self._uc._uch, ctypes.c_void_p(flash), *self._callbacks)
        self._self, self.state = ctypes.c_void_p(pointer), State.from_address(pointer)

    def map_memory(self, base: int, memory: bytearray) -> None:
        self._uc.mem_map_ptr(base, len(memory), _DATA, _address_of(memory))

    def map_registers(self, base: int, size: int) -> None:
        """Sends every access in this range to `access`."""
        if error := self._c.core_map(self._self, base, size):
            raise unicorn.UcError(error)

    def unmap(self, base: int, size: int) -> None:
        self._uc.mem_unmap(base, size)

    def reset(self, vectors: int) -> None:
        self.state.vectors = vectors
        self._c.core_reset(self._self)
        self._uc.reg_write(arm_const.UC_ARM_REG_PRIMASK, 0)
        self._uc.reg_write(arm_const.UC_ARM_REG_SP, self.word(vectors))
        self._uc.reg_write(arm_const.UC_ARM_REG_PC, self.word(vectors + 4))

    def run(self, cycles: int) -> None:
        """Runs for that long, unless a watcher or a peripheral calls `halt`."""
        code = self._c.core_run(self._self, ctypes.c_uint64(self.state.cycles + cycles))
        error, self._error = self._error, None
        if error:
            raise error
        if code:
            raise Fault(f"The chip stopped: {unicorn.UcError(code)} near {self.register('pc'):#x}")

    def halt(self) -> None:
        self.state.halt = 1

    def wait(self, cycles: int) -> None:
        """Charges the time that the CPU would spend polling a slow device."""
        self.state.cycles += cycles

    def clear_cache(self) -> None:
        self._c.core_clear_cache(self._self)

    def watch(self, address: int, watcher: Callable[[], None]) -> None:
        """Calls `watcher` at each jump to this address. It may look, but not change registers."""
        self._watchers.setdefault(address, []).append(watcher)
        self._c.core_watch(self._self, address, 1)

    def unwatch(self, address: int, watcher: Callable[[], None]) -> None:
        self._watchers[address].remove(watcher)
        self._c.core_watch(self._self, address, bool(self._watchers[address]))

    def gauge(self, address: int) -> None:
        """From now on, `state.peak` is the highest value that this word of RAM has had."""
        self.state.gauge, self.state.peak = _address_of(self.ram) + address - RAM, 0

    def register(self, name: str) -> int:
        return int(self._uc.reg_read(getattr(arm_const, "UC_ARM_REG_" + name.upper())))

    def read(self, address: int, size: int) -> bytes:
        memory, start = (self.ram, address - RAM) if address >= RAM else (self.flash, address)
        return bytes(memory[start : start + size])

    def word(self, address: int) -> int:
        return int.from_bytes(self.read(address, 4), "little")

    def _on_access(self, address: int, size: int, value: int, write: int) -> int:
        try:
            return self._access(address, size, value, bool(write))
        except BaseException as error:  # It can't pass through C, so `run` raises it.
            self._error = error
            self.halt()
            return 0

    def _on_watch(self, address: int) -> None:
        try:
            for watcher in tuple(self._watchers[address]):
                watcher()
        except BaseException as error:
            self._error = error
            self.halt()


def _address_of(memory: bytearray) -> int:
    return ctypes.addressof(ctypes.c_char.from_buffer(memory))


@cache
def _library() -> ctypes.CDLL:
    """core.c, compiled against the installed Unicorn on first use."""
    source, home = Path(__file__).with_name("core.c"), Path(unicorn.__file__).parent
    recipe = source.read_bytes() + bytes(home) + unicorn.__version__.encode()
    folder = platformdirs.user_cache_path("chave", ensure_exists=True)
    built = folder / f"core-{hashlib.sha256(recipe).hexdigest()[:12]}.so"
    if not built.exists():
        with tempfile.TemporaryDirectory(dir=folder) as scratch:  # Others may be at it too.
            _compile(source, home, Path(scratch, built.name)).replace(built)
    library = ctypes.CDLL(str(built))
    library.core_new.restype = ctypes.c_void_p
    return library


def _compile(source: Path, home: Path, output: Path) -> Path:
    flags = ["-O2", "-shared", "-fPIC", f"-I{home}/include", f"-Wl,-rpath,{home}/lib"]
    engine = home / "lib/libunicorn.so.2"
    done = subprocess.run(
        ["cc", *flags, source, engine, "-o", output], capture_output=True, errors="replace"
    )
    if done.returncode:
        reason = done.stderr.partition("\n")[0]
        raise Unusable(f"cc can't compile the emulator's {source.name}: {reason}")
    return output
