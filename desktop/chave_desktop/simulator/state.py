"""Reads and writes the save in a state folder from outside, with the board's own code."""

from pathlib import Path
from typing import Any

from chave.save.keeper import Keeper
from chave.save.opening import Opened
from chave.state.session import Session
from chave_desktop.simulator.firmware.flash import NVM, NVM_SIZE, read_nvm


class _File:
    def __init__(self, path: Path) -> None:
        self._path = path

    def size(self) -> int:
        return self._path.stat().st_size if self._path.is_file() else 0

    def read(self, start: int, size: int) -> bytes:
        return self._path.read_bytes()[start : start + size] if self.size() else b""

    def hold(self) -> bool:
        return True

    def write(self, start: int, blocks: memoryview) -> bool:
        with self._path.open("r+b") as file:
            file.seek(start)
            file.write(blocks)
        return True


class _Nvm:
    def __init__(self, state: Path) -> None:
        self._state = state

    def size(self) -> int:
        return NVM_SIZE

    def read(self, start: int, size: int) -> bytes:
        return bytes(read_nvm(self._state)[start : start + size])

    def write(self, data: bytes | memoryview) -> None:
        (self._state / NVM).write_bytes(bytes(data) + self.read(len(data), NVM_SIZE))

    def starts_with(self, data: memoryview) -> bool:
        return self.read(0, len(data)) == data


class _Store:
    """hardware.store.Store, over the files of a state folder."""

    def __init__(self, state: Path) -> None:
        self._drive, self.nvm = state / "CIRCUITPY", _Nvm(state)

    def file(self, path: str) -> _File:
        return _File(self._drive / path)


def open_save(state: Path) -> tuple[Keeper, Opened]:
    store: Any = _Store(state)
    keeper = Keeper(store)
    return keeper, Opened(keeper)


def saved(state: Path) -> Session:
    return open_save(state)[1].session


def leave_save(state: Path, session: Session) -> None:
    open_save(state)[0].save(session)


def save_count(state: Path) -> int:
    """Each save is numbered on from the last, wherever it goes."""
    return open_save(state)[0].sequence
