"""CIRCUITPY as the board's code sees it: FatFs, over a driver that rewrites whole sectors.

Whatever would let a cut damage the FAT, a folder or another file is reported on the console, which
fails a test whether or not the power goes at that moment.
"""

import errno
import weakref
from pathlib import Path
from typing import IO, Any

from chave_desktop.simulator.circuit import Circuit
from chave_desktop.simulator.firmware.flash import ERASED, rewrite

BLOCK, SECTOR = 512, 4096


class _Driver:
    """It keeps the blocks of one sector, until a sync or a write to another."""

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit
        self._sector: tuple[Path, int] | None = None
        self._blocks: dict[int, bytes] = {}  # By where they start in the file.

    def read(self, path: Path, start: int) -> bytes:
        if self._circuit.model.is_rp2040:  # Its driver never reads from what it keeps.
            self.flush()
        if self._sector == self._sector_of(path, start) and start in self._blocks:
            return self._blocks[start]
        with path.open("rb") as file:
            file.seek(start)
            return file.read(BLOCK)

    def write(self, path: Path, start: int, block: bytes) -> None:
        if self._sector != self._sector_of(path, start):
            self.flush()
        self._sector, self._blocks[start] = self._sector_of(path, start), block

    def flush(self) -> None:
        if not self._sector:
            return
        circuit, (path, sector), blocks = self._circuit, self._sector, self._blocks
        self._sector, self._blocks = None, {}
        start, before = sector * SECTOR - circuit.alignment * BLOCK, path.read_bytes()
        if start < 0 or start + SECTOR > len(before):
            _report(circuit, f"{path.name} was written in a sector that it shares with other files")
        own = range(max(0, start), min(start + SECTOR, len(before)), BLOCK)
        contents = b"".join(blocks.get(at) or before[at : at + BLOCK] for at in own)
        if circuit.worn_out or sector in circuit.worn_sectors:
            contents = ERASED * len(contents)
        circuit.erases[path.name, sector] += 1

        def store(left: bytes) -> None:
            with path.open("r+b") as file:
                file.seek(own.start)
                file.write(left[: len(contents)])

        rewrite(circuit, "drive", contents, store)

    def _sector_of(self, path: Path, start: int) -> tuple[Path, int]:
        return path, (start + self._circuit.alignment * BLOCK) // SECTOR


class _ChangedFile:
    """A file opened with r+b. A part of a block waits in FatFs until a flush or a close."""

    def __init__(self, circuit: Circuit, driver: _Driver, path: Path) -> None:
        self._circuit, self._driver, self._path = circuit, driver, path
        self._size, self._position = path.stat().st_size, 0
        self._waiting: dict[int, bytes] = {}
        self.written = False

    def seek(self, position: int, /) -> int:
        if position > self._size:
            _report(self._circuit, f"{self._path.name} grew, which rewrites the FAT")
        self._position = min(position, self._size)
        return self._position

    def read(self, size: int, /) -> bytes:
        first, skipped = self._position // BLOCK * BLOCK, self._position % BLOCK
        starts = range(first, min(self._size, self._position + size), BLOCK)
        data = b"".join(map(self._block, starts))[skipped : skipped + size]
        self._position += len(data)
        return data

    def write(self, data: bytes | memoryview, /) -> int:
        start, data, self.written = self._position, bytes(data), True
        end = self.seek(start + len(data))
        for at in range(start // BLOCK * BLOCK, end, BLOCK):
            low, high = max(start, at), min(end, at + BLOCK)
            block = bytearray(self._block(at))
            block[low - at : high - at] = data[low - start : high - start]
            self._waiting[at] = bytes(block)
            if high - low == BLOCK:
                self._driver.write(self._path, at, self._waiting.pop(at))
        return len(data)

    def flush(self) -> None:
        if self.written:
            self.written = False
            _report(self._circuit, f"{self._path.name} was closed, which rewrites its folder")
            for at, block in self._waiting.items():
                self._driver.write(self._path, at, block)
            self._driver.flush()

    close = __del__ = flush

    def __enter__(self) -> "_ChangedFile":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _block(self, start: int) -> bytes:
        return self._waiting.get(start) or self._driver.read(self._path, start)


class Drive:
    def __init__(self, circuit: Circuit) -> None:
        self._circuit, self._driver = circuit, _Driver(circuit)
        self._open: weakref.WeakSet[_ChangedFile] = weakref.WeakSet()
        self._read: weakref.WeakSet[IO[Any]] = weakref.WeakSet()

    def open(self, name: str, mode: str = "r") -> IO[Any] | _ChangedFile:
        circuit, path = self._circuit, self._path(name)
        if mode in ("r", "rb"):
            self._read.add(reader := path.open(mode, encoding="utf-8" if mode == "r" else None))
            return reader
        # Firmware 10 lets boot.py write regardless. Otherwise it is the computer or the board.
        if circuit.computer_may_write and (circuit.usb_started or circuit.firmware < 10):
            raise OSError(errno.EROFS, "Read-only filesystem")
        if mode != "r+b":
            _report(circuit, f"{path.name} was made or emptied, which rewrites the FAT")
            return path.open(mode)
        if not path.is_file():
            raise OSError(errno.ENOENT, "No such file/directory")
        self._open.add(file := _ChangedFile(circuit, self._driver, path))
        return file

    def listdir(self, name: str) -> list[str]:
        return [path.name for path in self._path(name).iterdir()]

    def stat(self, name: str) -> tuple[object, ...]:
        path = self._path(name)
        return (*path.stat()[:6], path.stat().st_size if path.is_file() else 0)

    def sync(self) -> None:
        self._driver.flush()

    def remount(self, mount_path: str, readonly: bool = False) -> None:
        circuit = self._circuit
        circuit.check_power()
        if mount_path != "/":
            raise OSError(errno.EINVAL, "Invalid argument")
        if circuit.computer.knows_board if circuit.firmware < 10 else circuit.computer.has_drive:
            raise RuntimeError("Cannot remount path when visible via USB.")
        circuit.computer_may_write = readonly

    def close_all(self) -> None:
        """The program has ended."""
        for file in self._open:
            file.close()

    def abandon(self) -> None:
        """The power has gone, or the board has been reset. Nothing more gets written."""
        for file in self._open:
            file.written = False
        for reader in self._read:  # Windows lets nobody replace a file that is open.
            reader.close()

    def _path(self, name: str) -> Path:
        return self._circuit.drive / name.lstrip("/")


def _report(circuit: Circuit, hazard: str) -> None:
    circuit.console.append(f"A cut here could damage the drive: {hazard}.")
