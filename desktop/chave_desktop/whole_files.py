"""Writes a file on the computer so that a full disk or a crash can't leave half of it."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path


def write(path: Path, contents: bytes) -> None:
    """Leaves either all of `contents` at `path`, or what was there before."""
    if path.exists() and not path.is_file():  # A pipe or a device can't be replaced.
        path.write_bytes(contents)
        return
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".chave-{secrets.token_hex(8)}.partial")
    try:
        partial.write_bytes(contents)
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no earlier file, and FAT has no modes.
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            partial.unlink()
