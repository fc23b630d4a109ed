"""Reads the description in a board's settings.toml, and names its first slip."""

import difflib
import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from typing import NamedTuple

from chave_desktop import settings_toml
from chave_desktop.flashing import Refusal, kits, pin_rules
from chave_desktop.flashing.board import Board
from chave_desktop.flashing.listing import Listing
from chave_desktop.flashing.steps import Replace, Step
from chave_desktop.models import MODELS
from chave_desktop.settings_toml import NAME
from hardware import boards
from hardware.boards import ADAFRUITS, KEYS, words
from hardware.description import Checker, described

# A line that is meant for us, however it is spelt, and whether or not the firmware would find it.
_OURS = re.compile(rb"^[^#=\n]*?(chave[\w -]*)", re.IGNORECASE)


class Slip(Refusal):
    def __init__(self, line: int | None, cause: str) -> None:
        super().__init__(f"{NAME}{f', line {line}' if line else ''}: {cause}.")


class Description(NamedTuple):
    lines: boards.Board
    steps: list[Step]  # They add a kit's lines.

    @property
    def driver(self) -> str | None:
        return words(self.lines.display).get("driver")


def of(board: Board, kit: str | None = None) -> Description:
    listing = Listing(board.drive)
    before = contents = listing.contents(NAME) or b""
    if kit:
        _check_encoding(contents)
        if board.id in ADAFRUITS:
            raise Refusal(f"--kit is for a Pico, and this is a {board.name}.")
        contents = kits.added(contents, kits.read_all()[kit])
    lines = checked(board.id, contents)
    if missing := _missing(board.id, lines):
        raise _undescribed(board, missing, listing)
    steps: list[Step] = [Replace(listing.find(NAME) or NAME, contents)]
    return Description(lines, steps if contents != before else [])


def checked(board_id: str, contents: bytes) -> boards.Board:
    """The board's lines, as its firmware will give them to the game."""
    values, places = _read(contents)
    if values and board_id in ADAFRUITS:
        name, key = ADAFRUITS[board_id].name, next(iter(values))
        raise Slip(places[key], f"a {name} has no heap to spare for a description. Delete {key}")
    lines, model = described(board_id, values.get), MODELS.get(board_id)
    checker = Checker(lines, model.pins.get if model else str)
    for key in KEYS:
        try:
            wires = checker.check(key)
            if model and model.is_rp2040:
                pin_rules.check(model, lines, key, wires)
        except ValueError as slip:
            raise Slip(places.get(key), f"in {key}, {slip}") from None
    return lines


def _read(contents: bytes) -> tuple[dict[str, str], dict[str, int]]:
    """Our values, and the number of each one's line."""
    if b"chave" in contents.replace(b"\0", b"").lower():
        _check_encoding(contents)
    values: dict[str, str] = {}
    places: dict[str, int] = {}
    readable = len(settings_toml.visible(contents))
    for number, line in enumerate(contents.split(b"\n"), 1):
        try:
            if key := _our_key(line, hidden=number > readable):
                if key in places:
                    raise ValueError(f"{key} is on line {places[key]} already")
                values[key], places[key] = settings_toml.string_in(line), number
        except ValueError as slip:
            raise Slip(number, str(slip)) from None
    return values, places


def _our_key(line: bytes, hidden: bool) -> str | None:
    if not (ours := _OURS.match(line)):
        return None
    key, spelt = settings_toml.key_of(line), ours[1].decode().strip()
    if key in KEYS and not hidden:
        return key
    if key in KEYS:
        raise ValueError(f"move {key} above the first [table], where the firmware stops reading")
    if line.startswith(BOM_UTF8):
        raise ValueError("a byte order mark hides it from the firmware. Save it as UTF-8, no BOM")
    # "Chave" is also Portuguese for "key", so CHAVE_API is likely to be another program's.
    if meant := difflib.get_close_matches(spelt.upper(), KEYS, n=1, cutoff=0.85):
        raise ValueError(f"the firmware looks for a line that starts with just {meant[0]} =")
    if re.search(rb'=\s*"\w+=\w+', line) and not hidden:
        raise ValueError(f"{spelt} is unknown: use {', '.join(KEYS)}")
    return None


def _check_encoding(contents: bytes) -> None:
    if contents.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) or b"\0" in contents:
        raise Slip(None, "the firmware can't read UTF-16, or a zero byte. Save the file as UTF-8")
    if re.search(rb"\r[^\r\n]", contents):
        raise Slip(None, "its lines end in CR alone, and the firmware needs LF or CR LF")


def _missing(board_id: str, lines: boards.Board) -> str:
    """A board that we have no facts about may have a screen of its own."""
    needs_screen = board_id in MODELS and not MODELS[board_id].screen
    lacks = {
        "CHAVE_DISPLAY": needs_screen and not lines.display,
        "CHAVE_BUTTONS": not lines.buttons,
    }
    return " and ".join(key for key in lacks if lacks[key])


def _undescribed(board: Board, missing: str, listing: Listing) -> Refusal:
    if listing.find(NAME + ".txt"):
        return Refusal(f"Rename {NAME}.txt on {board.drive} to {NAME}, which the firmware reads.")
    example = (
        'CHAVE_BUTTONS = "up=GP2 down=GP3 left=GP4 right=GP5 a=GP6 b=GP7 start=GP8 select=GP9"'
    )
    return Refusal(
        f"Chave must be told how the {board.name} ({board.id}) is wired. Write {missing} in "
        f"{board.drive / NAME}, as in {example}; hardware/README.md has every word. For a kit on "
        f"a Pico, --kit writes them: {', '.join(kits.read_all())}."
    )
