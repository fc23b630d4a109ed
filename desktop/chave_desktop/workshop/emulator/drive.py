"""Images of the CIRCUITPY drive. The firmware formats one, and mtools does a computer's part."""

import os
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import assert_never

from chave_desktop.flashing import compiling, install, payload
from chave_desktop.flashing.listing import parents
from chave_desktop.flashing.steps import Amend, Delete, Move, Prune, Replace, Step, Write
from chave_desktop.workshop.emulator import Unusable
from chave_desktop.workshop.emulator.board import PyGamer
from chave_desktop.workshop.emulator.fat import Volume
from chave_desktop.workshop.emulator.firmware import Firmware

Plan = Callable[[Path], Iterable[Step]]  # The steps for a drive that holds what this folder does.


def formatted(firmware: Firmware) -> bytes:
    """A new board's drive after its first start, with the firmware's own boot_out.txt."""
    board = PyGamer(firmware)
    for _ in range(300):
        board.run(100)
        if b"Code done running" in board.serial:
            return board.cut().drive
    raise Unusable("The firmware never ran the code.py of a new drive.")


def flashed(image: bytes) -> bytes:
    """The image after `chave flash`, whatever it held."""
    sources = payload.files()
    game = compiling.build()
    return replayed(image, lambda drive: install.installation(drive, game, sources | game))


def with_file(image: bytes, path: str, contents: bytes) -> bytes:
    """The image after a file has been copied on to it, over any of that name."""

    def plan(drive: Path) -> list[Step]:
        return [*[Delete(path)] * (drive / path).exists(), Write(path, contents)]

    return replayed(image, plan)


def replayed(image: bytes, plan: Plan) -> bytes:
    """Takes the steps in order, since that decides which files share a sector of flash."""
    with tempfile.TemporaryDirectory() as scratch:
        drive = _Drive(Path(scratch), image)
        for step in plan(drive.folder):
            drive.take(step)
        return drive.file.read_bytes()


class _Drive:
    """An image, and a folder that is kept like it. mtools takes the first free clusters."""

    def __init__(self, scratch: Path, image: bytes) -> None:
        self.file, self.folder = scratch / "drive.img", scratch / "CIRCUITPY"
        self.file.write_bytes(image)
        self.folder.mkdir()
        self._mtools("mcopy", "-s", "::/", self.folder)

    def take(self, step: Step) -> None:
        if isinstance(step, Write | Move):
            self._make_parents(step.destination if isinstance(step, Move) else step.path)
        existed = (self.folder / step.path).exists()
        step.run(self.folder, sync=False)
        match step:
            case Write() | Amend() | Replace() if existed:
                volume, contents = (
                    Volume(self.file.read_bytes()),
                    (self.folder / step.path).read_bytes(),
                )
                self.file.write_bytes(volume.rewritten(step.path, contents))
            case Write() | Amend() | Replace():
                self._mtools("mcopy", self.folder / step.path, f"::{step.path}")
            case Move():
                self._mtools("mmove", f"::{step.path}", f"::{step.destination}")
            case Delete():
                self._mtools("mdel", f"::{step.path}")
            case Prune():
                if not (self.folder / step.path).exists():
                    self._mtools("mdeltree", f"::{step.path}")
            case _:
                assert_never(step)

    def _make_parents(self, path: str) -> None:
        for parent in parents(path):
            if not (self.folder / parent).is_dir():
                self._mtools("mmd", f"::{parent}")

    def _mtools(self, tool: str, *arguments: str | Path) -> None:
        done = subprocess.run(
            [tool, "-i", self.file, *arguments],
            env=os.environ | {"MTOOLS_SKIP_CHECK": "1"},  # The firmware's drive has no geometry.
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            start_new_session=True,  # Or it would put its questions to the terminal.
        )
        if done.returncode:
            raise Unusable(f"{tool} failed on the drive's image: {done.stderr}")
