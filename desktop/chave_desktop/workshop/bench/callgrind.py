"""Counts the instructions of marked stretches of one MicroPython run.

The script marks the end of a stretch, and the start of the next, with `os.unsetenv("CHAVE")`.
Nothing else reaches the C library's unsetenv, so callgrind can write out its count on the way in.
The count is the same in every run, however busy the machine is.
"""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from chave_desktop.workshop.small_vm import interpreters

_TOTAL = re.compile(rb"totals: (\d+)")


class Unavailable(RuntimeError):
    """A tool is missing, or the script failed. The message says which."""


@dataclass(frozen=True)
class Counted:
    """`stretches[0]` runs from start-up to the first mark, `stretches[n]` from mark n to the next.

    What follows the last mark isn't counted.
    """

    stretches: list[int]
    output: str


def missing() -> str | None:
    """What must be installed before anything can be counted, if anything."""
    if not shutil.which("valgrind"):
        return "counting instructions needs valgrind"
    if not interpreters.for_counting():
        return (
            "counting instructions needs a 64-bit MicroPython: "
            "run tools/get-micropython.sh, or set CHAVE_MICROPYTHON64"
        )
    return None


def scaled(size: int) -> int:
    """A heap size of the board's, as it is on the build that counts."""
    if not (interpreter := interpreters.for_counting()):
        raise Unavailable(missing())
    return int(size * interpreters.heap_scale(interpreter))


def run(
    script: Path,
    args: Sequence[str] = (),
    *,
    path: Sequence[Path | str] = (),
    cwd: Path | None = None,
    heapsize: int | str = "2m",
    stdin: str = "",
) -> Counted:
    """Runs the script with `path` as its MICROPYPATH. `heapsize` is in bytes, or like "200k"."""
    if reason := missing():
        raise Unavailable(reason)
    with tempfile.TemporaryDirectory(prefix="chave-callgrind-") as folder:
        dumps = Path(folder) / "dumps"
        done = subprocess.run(
            [
                str(shutil.which("valgrind")),
                "--quiet",
                "--tool=callgrind",
                "--dump-before=unsetenv",
                "--combine-dumps=yes",
                "--dump-line=no",
                f"--callgrind-out-file={dumps}",
                str(interpreters.for_counting()),
                "-X",
                f"heapsize={heapsize}",
                str(script.absolute()),
                *args,
            ],
            # A bare environment, since its size would show in the count.
            env={"MICROPYPATH": ":".join(map(str, path)), "TMPDIR": folder},
            cwd=cwd,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise Unavailable(f"{script.name} failed:\n{(done.stdout + done.stderr)[-2000:]}")
        with dumps.open("rb") as lines:
            totals = [int(found[1]) for line in lines if (found := _TOTAL.match(line))]
    return Counted(totals[:-1], done.stdout)
