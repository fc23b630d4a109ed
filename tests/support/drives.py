"""Folders that stand in for a board's drive, and a cable to pull."""

import builtins
import errno
import itertools
import os
import shutil
from contextlib import contextmanager

import pytest

from chave_desktop.flashing import compiling, payload
from support.command import chave

SAVE_SIZE = 131_072
SILENT = b"boot.py output:\r\n"

OLD_GAME = {
    "code.py": b"from chave import app\n\napp.run()\n",
    "boot.py": b"import hardware\n",
    "rules/__init__.py": b"ROWS = 8\n",
    "rules/retired/__init__.py": b"# gone in the next version\n",
    "hardware/__init__.py": b"# pins\n",
    "lib/chave/app.py": b"def run():\n    return 'old'\n",
    "lib/chave/flashed.txt": b"2026-01-01",
    "lib/neopixel.py": b"class NeoPixel:\n    pass\n",
}
NEW_GAME = {path: data for path, data in OLD_GAME.items() if "retired" not in path} | {
    "rules/__init__.py": b"ROWS = 10\n",
    "lib/chave/app.py": b"def run():\n    return 'new'\n",
    "lib/chave/screens/menu.py": b"# a new screen\n",
    "lib/chave/flashed.txt": b"2026-02-02",
}


def boot_out(board="pygamer", version="10.2.1", name="Adafruit PyGamer", uid="0123456789ABCDEF"):
    lines = [
        f"Adafruit CircuitPython {version} on 2026-05-13; {name} with samd51j19",
        *([f"Board ID:{board}"] if board else []),
        f"UID:{uid}",
    ]
    return "".join(line + "\r\n" for line in lines).encode()


def put(drive, files):
    drive.mkdir(parents=True, exist_ok=True)
    for path, contents in files.items():
        (drive / path).parent.mkdir(parents=True, exist_ok=True)
        (drive / path).write_bytes(contents)
    return drive


def make_board(drive, files=None):
    return put(drive, {"boot_out.txt": boot_out()} | (files or {}))


def snapshot(drive):
    files = (path for path in drive.rglob("*") if path.is_file())
    return {path.relative_to(drive).as_posix(): path.read_bytes() for path in files}


def flash(drive, *options):
    result = chave("flash", "--drive", drive, *options)
    assert result.status == 0, result.err
    return result.out


def built(game):
    """A stand-in for the build: the flasher cares only for the paths, and which bytes differ."""
    modules = [path for path in game if path.endswith(".py") and path not in payload.START_FILES]
    bytecode = {path[:-2] + "mpy": b"C\x06\x00\x1f" + game[path] for path in modules}
    return {path: game[path] for path in game if path not in modules} | bytecode


def use_game(monkeypatch, game, laid_out=None):
    monkeypatch.setattr(payload, "files", lambda: dict(game))
    monkeypatch.setattr(compiling, "build", lambda: built(laid_out or game))


def fail_on(monkeypatch, operation, place, error):
    """Makes one function of `os` fail for one path."""
    real = getattr(os, operation)

    def failing(path=".", *arguments, **options):
        if str(path) == str(place):
            error.filename = str(path)
            raise error
        return real(path, *arguments, **options)

    monkeypatch.setattr(os, operation, failing)


class Cable:
    """Lets some file operations through, and fails every later one."""

    def __init__(self, allowed):
        self.allowed = allowed
        self.operations = 0

    @property
    def pulled(self):
        return self.operations > self.allowed

    def use(self):
        self.operations += 1
        if self.pulled:
            raise OSError(errno.EIO, "Input/output error")

    def guard(self, operation):
        def guarded(path, *arguments, **options):
            if not str(path).startswith(os.environ["XDG_DATA_HOME"]):  # That is on the computer.
                self.use()
            return operation(path, *arguments, **options)

        return guarded


class _FileOnCable:
    """A write is two operations, so a cut leaves the file empty or half-written."""

    def __init__(self, file, cable):
        self._file, self._cable = file, cable

    def write(self, data):
        for half in (data[: len(data) // 2], data[len(data) // 2 :]):
            self._cable.use()
            self._file.write(half)

    def __getattr__(self, name):
        return getattr(self._file, name)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._file.close()


@contextmanager
def cable_pulled_after(allowed):
    cable, real_open = Cable(allowed), builtins.open

    def open_on_cable(path, mode="r", *arguments, **options):
        if "r" in mode:
            return real_open(path, mode, *arguments, **options)
        cable.use()
        return _FileOnCable(real_open(path, mode, *arguments, **options), cable)

    with pytest.MonkeyPatch.context() as patch:
        for name in ("mkdir", "rmdir", "rename", "truncate", "unlink"):
            patch.setattr(os, name, cable.guard(getattr(os, name)))
        patch.setattr(builtins, "open", open_on_cable)
        yield cable


def cut_copies(start, options=(), cuts=None):
    """Copies of a drive on which the command was cut short, after each number of operations."""
    drive = start.with_name("cut")
    for allowed in cuts or itertools.count():
        shutil.rmtree(drive, ignore_errors=True)
        shutil.copytree(start, drive)
        with cable_pulled_after(allowed) as cable:
            result = chave("flash", "--drive", drive, *options)
        if not cable.pulled:
            return
        assert "again to finish" in result.refusal
        yield drive
