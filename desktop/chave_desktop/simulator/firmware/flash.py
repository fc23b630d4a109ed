"""The two flash memories: microcontroller.nvm, and the drive. Both erase before they write."""

import errno
import io
from pathlib import Path
from typing import IO, Any

from chave_desktop.simulator.circuit import Circuit

NVM_SIZE, _SECTOR, _PAGE = 8192, 4096, 512
_ERASED = b"\xff"


def _rewrite(circuit: Circuit, what: str, path: Path, start: int, contents: bytes) -> None:
    """Erases a block of a file and programs it page by page. A cut leaves it as far as it got."""
    circuit.check_power()
    written = 0
    try:
        circuit.flash_step(f"{what} erased")
        while written < len(contents):
            written += _PAGE
            circuit.flash_step(f"{what} page {written // _PAGE}")
    finally:
        path.touch()
        with path.open("r+b") as file:
            file.seek(start)
            file.write(contents[:written].ljust(len(contents), _ERASED))


def read_nvm(state: Path) -> bytearray:
    path = state / "nvm.bin"
    return bytearray(
        (path.read_bytes() if path.exists() else b"").ljust(NVM_SIZE, _ERASED)[:NVM_SIZE]
    )


class ByteArray:
    """microcontroller.nvm. It is one erase block, so any assignment rewrites all of it."""

    __slots__ = ("_circuit",)

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit

    def __len__(self) -> int:
        return NVM_SIZE

    def __getitem__(self, index: int | slice) -> int | bytearray:
        return read_nvm(self._circuit.state)[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        contents = read_nvm(self._circuit.state)
        if isinstance(index, slice):
            if not isinstance(value, bytes | bytearray | memoryview):
                raise NotImplementedError("array/bytes required on right side")
            if len(value) != len(contents[index]):
                raise ValueError("Slice and value different lengths.")
        contents[index] = value
        self._circuit.nvm_writes += 1
        self._circuit.spend("nvm")
        if self._circuit.worn_out:
            contents[40] ^= 1
        _rewrite(self._circuit, "nvm", self._circuit.state / "nvm.bin", 0, bytes(contents))


class _ChangedFile(io.BytesIO):
    """A file opened with r+b. Closing it rewrites each sector that differs."""

    def __init__(self, circuit: Circuit, path: Path) -> None:
        self._circuit, self._path, self._before = circuit, path, path.read_bytes()
        super().__init__(self._before)

    def close(self) -> None:
        if self.closed:
            return
        after = self.getvalue()
        super().close()
        for start in range(0, len(after), _SECTOR):
            sector = after[start : start + _SECTOR]
            if sector != self._before[start : start + _SECTOR]:
                _rewrite(self._circuit, "drive", self._path, start, sector)


class Drive:
    """CIRCUITPY as the board's code sees it."""

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit

    def open(self, name: str, mode: str = "r") -> IO[Any]:
        path = self._path(name)
        if mode in ("r", "rb"):
            return path.open(mode, encoding="utf-8" if mode == "r" else None)
        # Firmware 10 lets boot.py write regardless. Otherwise it is the computer or the board.
        circuit = self._circuit
        if circuit.computer_may_write and (circuit.usb_started or circuit.firmware < 10):
            raise OSError(errno.EROFS, "Read-only filesystem")
        return _ChangedFile(circuit, path) if mode == "r+b" else path.open(mode)

    def listdir(self, name: str) -> list[str]:
        return [path.name for path in self._path(name).iterdir()]

    def stat(self, name: str) -> tuple[object, ...]:
        return tuple(self._path(name).stat())

    def remount(self, mount_path: str, readonly: bool = False) -> None:
        self._circuit.check_power()
        if mount_path != "/":
            raise OSError(errno.EINVAL, "Invalid argument")
        if self._circuit.usb_started:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self._circuit.computer_may_write = readonly

    def _path(self, name: str) -> Path:
        return self._circuit.drive / name.lstrip("/")
