"""Says why a drive can't be read or written, and what to do about it on this system."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chave_desktop.flashing import Refusal, advice

_AGAIN = "run the same command again to finish"
# Python gives most of Windows's errors as EACCES or EINVAL, which hides their cause.
_WINDOWS_ERRORS = {
    19: errno.EROFS,  # ERROR_WRITE_PROTECT
    21: errno.ENODEV,  # ERROR_NOT_READY
    23: errno.EIO,  # ERROR_CRC
    31: errno.ENODEV,  # ERROR_GEN_FAILURE
    32: errno.EBUSY,  # ERROR_SHARING_VIOLATION
    33: errno.EBUSY,  # ERROR_LOCK_VIOLATION
    1392: errno.EIO,  # ERROR_FILE_CORRUPT
    1393: errno.EIO,  # ERROR_DISK_CORRUPT
}


@contextmanager
def reading(drive: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if _cause(error) == errno.EIO or _is_a_failed_read_on_windows(error):
            words = error.strerror if _cause(error) == errno.EIO else os.strerror(errno.EIO)
            raise damaged(drive, f'reading {error.filename or "it"} gives "{words}"') from error
        otherwise = Refusal(f"Reading {error.filename or drive} stopped: {error.strerror}.")
        raise _obstacle(drive, error) or otherwise from error


@contextmanager
def writing(drive: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        remedy = "Check the cable"
        if _cause(error) == errno.ENOSPC:
            remedy = "Make room on it"
        elif _cause(error) in (errno.EEXIST, errno.ENOTEMPTY):
            remedy = "Close the other program that is writing to it"
        stopped = f"Writing to {drive} stopped: {error.strerror or error}."
        raise _obstacle(drive, error) or Refusal(f"{stopped} {remedy}, and {_AGAIN}.") from error


def damaged(drive: Path, sign: str) -> Refusal:
    return Refusal(
        f"The drive {drive} is damaged: {sign}. "
        'The repair is under "A damaged drive" in the manual\'s page on flashing, docs/flashing.md.'
    )


def read_only(drive: Path) -> Refusal:
    return Refusal(
        f"{drive} is read-only. Start the board in safe mode, which skips its boot.py: "
        f"{advice.safe_mode(drive)}. Then run this again."
    )


def no_permission(place: Path | str) -> Refusal:
    remedies = {
        "darwin": "In System Settings, under Privacy & Security, Files and Folders, "
        "let your terminal use Removable Volumes",
        # Opening a file that another program holds looks just the same there.
        "win32": "Close any program that has it open, or clear Read-only in its properties",
    }
    mount_again = (
        "Unmount the drive and mount it as yourself: from your file manager, "
        "with `udisksctl mount -b DEVICE`, or with mount's option `-o uid=$(id -u)`"
    )
    remedy = remedies.get(sys.platform, mount_again)
    return Refusal(f"You have no permission to use {place}. {remedy}. Then {_AGAIN}.")


def _obstacle(drive: Path, error: OSError) -> Refusal | None:
    """The causes that are the same for reading and for writing."""
    place = error.filename or drive
    if _cause(error) == errno.EROFS:
        return read_only(drive)
    if _cause(error) == errno.EBUSY:
        return Refusal(f"{place} is in use by another program. Close that, and {_AGAIN}.")
    if _cause(error) in (errno.EACCES, errno.EPERM):
        return no_permission(place)
    return None


def _is_a_failed_read_on_windows(error: OSError) -> bool:
    """Files are opened and read by the C library, which has only EINVAL for a corrupt one."""
    unexplained = error.errno == errno.EINVAL and not getattr(error, "winerror", None)
    return unexplained and sys.platform == "win32"


def _cause(error: OSError) -> int | None:
    return _WINDOWS_ERRORS.get(getattr(error, "winerror", 0), error.errno)
