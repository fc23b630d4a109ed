"""The modules that are about the firmware itself: time, memory, start-up and the console."""

import array
import binascii
import collections
import struct
import traceback
from collections.abc import Callable
from functools import cache, partial
from types import ModuleType, SimpleNamespace

from chave_desktop import settings_toml
from chave_desktop.simulator.circuit import Circuit
from chave_desktop.simulator.firmware import module
from chave_desktop.simulator.firmware.drive import Drive
from chave_desktop.simulator.firmware.flash import ByteArray
from chave_desktop.simulator.firmware.pins import Pin

_SAFE_MODES = ("NONE", "BROWNOUT", "HARD_FAULT", "USER")
_namedtuple = cache(collections.namedtuple)  # It compiles code for each class that it makes.


class Reset(BaseException):
    """microcontroller.reset() was called."""


class Runtime:
    __slots__ = ("_circuit",)
    safe_mode_reason = property(lambda self: self._circuit.safe_mode)
    usb_connected = property(lambda self: self._circuit.computer.connected)
    autoreload = property(
        lambda self: self._circuit.autoreload,
        lambda self, on: setattr(self._circuit, "autoreload", bool(on)),
    )

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit


class AtExit:
    def __init__(self) -> None:
        self._calls: list[tuple[Callable[..., object], tuple[object, ...]]] = []

    def register(self, function: Callable[..., object], /, *arguments: object) -> None:
        self._calls.append((function, arguments))

    def unregister(self, function: Callable[..., object], /) -> None:
        self._calls = [call for call in self._calls if call[0] is not function]

    def run(self) -> None:
        for function, arguments in reversed(self._calls):
            function(*arguments)


def _reset() -> None:
    raise Reset


def _getenv(circuit: Circuit, key: str, default: object = None) -> object:
    file = circuit.drive / settings_toml.NAME
    line = settings_toml.line_for(file.read_bytes(), key) if file.is_file() else None
    if line is None:
        return default
    bare = line.partition(b"=")[2].partition(b"#")[0].strip().decode()
    try:
        return settings_toml.string_in(line)
    except ValueError:
        if circuit.firmware < 10:  # It takes whatever has no quotes for a number.
            return int(bare, 0)
        return bare if bare and not bare.startswith('"') else default


def modules(circuit: Circuit, drive: Drive, at_exit: AtExit) -> list[ModuleType]:
    def sleep(seconds: float, /) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        circuit.wait(round(seconds * 1000))

    def print_exception(error: BaseException, /) -> None:
        circuit.console.append("".join(traceback.format_exception(error)))

    def usb_module(device: str) -> ModuleType:
        def disable() -> None:
            if circuit.usb_started:
                raise RuntimeError("Cannot change USB devices now")
            circuit.usb_devices.discard(device)

        return module("usb_" + device, disable=disable)

    return [
        module("time", sleep=sleep),
        module(
            "supervisor",
            ticks_ms=circuit.ticks_ms,
            runtime=Runtime(circuit),
            SafeModeReason=SimpleNamespace(**{name: name for name in _SAFE_MODES}),
        ),
        module("microcontroller", nvm=ByteArray(circuit), reset=_reset, Pin=Pin),
        module("storage", remount=drive.remount),
        module("atexit", register=at_exit.register, unregister=at_exit.unregister),
        module(
            "os",
            getenv=partial(_getenv, circuit),
            listdir=drive.listdir,
            stat=drive.stat,
            sync=drive.sync,
            urandom=circuit.noise.randbytes,
        ),
        module("locale", getlocale=lambda: (circuit.locale, "utf-8")),
        module("gc", collect=lambda: circuit.spend("collect"), mem_free=lambda: circuit.free_heap),
        module("traceback", print_exception=print_exception),
        module("array", array=array.array),
        module(
            "struct",
            pack=struct.pack,
            unpack=struct.unpack,
            unpack_from=struct.unpack_from,
            calcsize=struct.calcsize,
        ),
        module("binascii", crc32=binascii.crc32),
        module("collections", namedtuple=_namedtuple),
        module("micropython", const=lambda value: value),
        usb_module("hid"),
        usb_module("midi"),
    ]
