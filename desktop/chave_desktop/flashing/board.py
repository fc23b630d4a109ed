"""Tells what a drive is from the file that its firmware writes at power-on."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from chave_desktop.flashing import Refusal, advice, rubbish
from chave_desktop.models import PICO
from hardware.boards import ADAFRUITS, OTHERS

BOOT_OUT = "boot_out.txt"
BOOTLOADER_INFO = "INFO_UF2.TXT"
OLDEST_FIRMWARE = (9, 2)
OLDEST_BOOTLOADER = (3, 9, 0)
DOWNLOADS = "https://circuitpython.org"

_UNNAMED = "board"
_BANNER = re.compile(r"CircuitPython\s+(([0-9]{1,4})\.([0-9]{1,4})[^\s;]*)(?:[^;\r\n]*;(.*))?")
_BOARD_ID = re.compile(r"^\s*Board ID:[ \t]*([\w.-]+)", re.MULTILINE)
_UID = re.compile(r"^\s*UID:[ \t]*([0-9A-Fa-f]{1,64})", re.MULTILINE)
_MODEL = re.compile(r"^Model:(.*)", re.MULTILINE)
_BOOTLOADER = re.compile(r"Bootloader\s+v?(([0-9]{1,4})\.([0-9]{1,4})\.([0-9]{1,4}))")
_OTHER_CHIP = re.compile(r"^Board-ID:[ \t]*+(?!SAMD51)", re.MULTILINE)
_RASPBERRY_PI = re.compile(r"^Board-ID:[ \t]*(?:RPI-RP2|RP2350)", re.MULTILINE)
_KNOWN = ADAFRUITS | OTHERS
_SMALL_CHIPS = {
    "samd21": 32,
    "stm32f401": 96,
    "stm32f411": 128,
    "nrf52833": 128,
}  # Their RAM in KB.
_WITH_WIFI = ("raspberry_pi_pico_w", "pajenicko_picopad")


class Board(NamedTuple):
    drive: Path
    id: str  # Empty on old firmware, which doesn't report it.
    name: str
    firmware: str
    version: tuple[int, int]
    uid: str  # The chip's serial number. Empty on old firmware too.
    chip: str = ""


def identify(drive: Path) -> Board:
    try:
        report = _read(drive, BOOT_OUT)
    except (FileNotFoundError, NotADirectoryError):
        message = f"{drive} is not a folder. Give --drive the board's CIRCUITPY drive."
        raise Refusal(message) from None
    if banner := _BANNER.search(report):
        board_id = found[1].lower() if (found := _BOARD_ID.search(report)) else ""
        name, _, chip = (part.strip() for part in (banner[4] or "").partition(" with "))
        name = _KNOWN[board_id].name if board_id in _KNOWN else name or board_id or _UNNAMED
        uid = found[1].upper() if (found := _UID.search(report)) else ""
        version = int(banner[2]), int(banner[3])
        return Board(drive, board_id, name, banner[1], version, uid, chip.lower())
    if is_bootloader(drive):
        raise _in_its_bootloader(drive)
    rubbish.check_root(drive)
    raise Refusal(
        f"{drive} is not a CircuitPython board: it has no {BOOT_OUT} from the firmware. "
        "Choose the CIRCUITPY drive itself; if this is it, press reset or turn it off and on."
    )


def check_supported(board: Board) -> None:
    """Whether its firmware can run the game. How it is wired is for `description` to say."""
    _check_size(board)
    if board.version < OLDEST_FIRMWARE:
        page = f"board/{board.id}" if board.id else "downloads"
        raise Refusal(
            f"The {board.name} has CircuitPython {board.firmware}, and Chave needs "
            f"{OLDEST_FIRMWARE[0]}.{OLDEST_FIRMWARE[1]} or later. Update it from {DOWNLOADS}/{page}"
        )
    if not board.id:
        restart = advice.restart(board.drive)
        raise Refusal(f"{board.drive / BOOT_OUT} names no board. First {restart}.")


def is_circuitpython(drive: Path) -> bool:
    return bool(_BANNER.search(_read(drive, BOOT_OUT)))


def is_bootloader(drive: Path) -> bool:
    return bool(_read(drive, BOOTLOADER_INFO))


def _in_its_bootloader(drive: Path) -> Refusal:
    info = _read(drive, BOOTLOADER_INFO)
    model, version = _MODEL.search(info), _BOOTLOADER.search(info)
    found = f"The {model[1].strip() if model else 'board'} at {drive} is in its bootloader"
    if _RASPBERRY_PI.search(info):
        return Refusal(
            f"{found}. Copy CircuitPython's UF2 file from {DOWNLOADS}/downloads onto that drive. "
            "If it has CircuitPython, turn it off and on, with its cable out and no button held."
        )
    is_old = version and tuple(map(int, version.groups()[1:])) < OLDEST_BOOTLOADER
    # Other chips' bootloaders have numbers of their own.
    if version and is_old and not _OTHER_CHIP.search(info):
        return Refusal(
            f"{found}, version {version[1]}. Update the bootloader first: one older than "
            f"{'.'.join(map(str, OLDEST_BOOTLOADER))} can corrupt the chip's flash at power-on. "
            f"Copy the board's update-bootloader file from {DOWNLOADS}/downloads onto that drive. "
            "It overwrites CircuitPython, so when the drive is back, copy CircuitPython's UF2 file."
        )
    return Refusal(
        f"{found}. Copy CircuitPython's UF2 file from {DOWNLOADS}/downloads onto that drive, "
        "or press reset once if it has CircuitPython and you haven't just updated the bootloader."
    )


def _check_size(board: Board) -> None:
    if board.id in _WITH_WIFI:
        raise Refusal(
            f"The {board.name}'s own firmware spends memory on Wi-Fi, and leaves Chave too small "
            "a drive (0.5 MB) and heap. Install the plain Pico's, which erases the drive, from "
            f"{DOWNLOADS}/board/{PICO}"
        )
    for chip, kilobytes in _SMALL_CHIPS.items():
        if board.chip.startswith(chip):
            raise Refusal(
                f"The {board.name} at {board.drive} is not supported: its chip has {kilobytes} KB "
                "of RAM, which is too little heap. Use a PyGamer, a PyBadge or a Raspberry Pi Pico."
            )


def _read(drive: Path, name: str) -> str:
    """The start of a file in the drive's root, in any letter case, or "" if there is none."""
    spelling = next((n for n in os.listdir(drive) if n.lower() == name.lower()), None)
    if spelling is None or (drive / spelling).is_dir():
        return ""
    with open(drive / spelling, encoding="utf-8", errors="replace") as file:
        return file.read(1024)
