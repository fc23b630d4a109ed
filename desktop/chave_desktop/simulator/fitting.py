"""Puts the game on a simulated board's drive, with what its build needs beside it."""

from pathlib import Path

from chave_desktop import settings_toml
from chave_desktop.flashing import kits
from chave_desktop.flashing.install import install
from chave_desktop.simulator.builds import Build
from hardware.boards import KEYS


def fit(drive: Path, build: Build, compiled: bool = False) -> None:
    """One state folder may serve several boards in turn, so the last one's description goes."""
    drive.mkdir(parents=True, exist_ok=True)
    install(drive, compiled, build.display.get("driver"))
    file = drive / settings_toml.NAME
    before = file.read_bytes() if file.is_file() else b""
    if (contents := kits.added(_others(before), _ours(build.settings))) != before:
        file.write_bytes(contents)


def _ours(contents: bytes) -> bytes:
    return b"".join(line for line in settings_toml.visible(contents) if _is_ours(line))


def _others(contents: bytes) -> bytes:
    return b"".join(line for line in contents.splitlines(keepends=True) if not _is_ours(line))


def _is_ours(line: bytes) -> bool:
    return settings_toml.key_of(line) in KEYS
