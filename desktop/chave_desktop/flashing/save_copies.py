"""Copies of each board's save, in the computer's data folder.

Each is a chave.sav in a folder of its own, so that it can be copied back as it is. The folders are
numbered, because a computer's clock can't be trusted to tell the newest.
"""

import re
from contextlib import suppress
from datetime import date
from pathlib import Path

from platformdirs import user_data_path

from chave_desktop import whole_files
from chave_desktop.flashing import Refusal, faults, payload
from chave_desktop.flashing.board import Board
from chave_desktop.flashing.listing import Listing, is_blank

KEPT = 10
_NAME = Path(payload.SAVE).name
_FOLDER = re.compile(r"([0-9]+)_[0-9]{4}-[0-9]{2}-[0-9]{2}")


def keep(board: Board) -> Path | None:
    """Where the board's save is kept, or None if it has nothing saved."""
    with faults.reading(board.drive):
        save = Listing(board.drive).contents(payload.SAVE)
    if save is None or is_blank(save):
        return None
    shelf = user_data_path("chave") / "backups" / (board.uid or board.id or "board")
    try:
        return _shelve(save.ljust(len(payload.BLANK_SAVE), b"\xff"), shelf)
    except OSError as error:
        raise Refusal(
            f"The save can't be copied to {shelf}: {error.strerror or error}. "
            "Put that right, and run this again. Nothing was written to the board."
        ) from error


def _shelve(save: bytes, shelf: Path) -> Path:
    copies = sorted(filter(_number, shelf.glob(f"*/{_NAME}")), key=_number)
    twins = [copy for copy in copies if copy.read_bytes() == save]
    if twins and twins[-1] == copies[-1]:
        return copies[-1]
    number = max(map(_number, copies), default=0) + 1
    newest = shelf / f"{number:03}_{date.today()}" / _NAME
    newest.parent.mkdir(parents=True, exist_ok=True)
    whole_files.write(newest, save)
    others = [copy for copy in copies if copy not in twins]
    for copy in twins + others[: -(KEPT - 1)]:
        with suppress(OSError):  # A copy too many does no harm.
            copy.unlink()
            copy.parent.rmdir()
    return newest


def _number(copy: Path) -> int:
    """0 for a folder that the owner has named, which is left alone."""
    return int(found[1]) if (found := _FOLDER.fullmatch(copy.parent.name)) else 0
