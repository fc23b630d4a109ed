"""The game as a zip, for copying onto a board by hand."""

import io
import re
import time
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from chave_desktop import whole_files
from chave_desktop.flashing import Refusal, compiling, kits, payload
from chave_desktop.flashing.listing import is_blank, is_litter
from chave_desktop.flashing.survey import MANIFEST, compose_manifest, manifest_line
from hardware.description import DRIVERS

# Kept apart from the rest, so that dragging everything onto a board can't replace its save.
_BLANKS = {f"first-time-only/{path}": blank for path, blank in payload.BLANKS.items()}
_SIGNATURE = b"Written by chave pack"
_NOTES = re.compile(
    r"READ-ME-FIRST\.txt|LICENSE|licences/adafruit-circuitpython-[a-z0-9-]+\.txt"
    r"|self-wired/(?:[a-z]+\.toml|adafruit_\w+\.mpy)"
)
_MOST_NAMED = 5

NOTE = """\
Chave, for a PyGamer, PyBadge, PicoSystem, Sprig or Raspberry Pi Pico
with CircuitPython 9.2 or 10

Copying by hand makes no backups. The command `chave flash` does.

1. Copy everything on the CIRCUITPY drive to your computer, to keep it.
2. Delete these from the drive, where it has them: code.py, code.txt, lib/chave, and any
   neopixel or adafruit_display_text, in lib or outside it. If folders called rules and
   hardware came with an earlier Chave, delete those too.
3. Copy what is INSIDE lib into the drive's lib. (Dragging lib itself makes a Mac replace
   the whole folder, and your other libraries with it.)
4. The folder first-time-only/saves has two blank files, chave.sav and nvm.bak. Copy each
   into a folder saves on the drive, but only if the drive has NO file of that name.
   chave.sav holds your scores. nvm.bak holds what another program had stored in the
   chip's own memory (microcontroller.nvm).
5. Copy safemode.py, boot.py and, last of all, code.py.
6. Eject the drive, and press the board's reset button, or else turn it off and on. Don't
   switch off before the game appears: at this first start the firmware writes to the drive.

A Pico needs two more things from the folder self-wired, before step 6. Copy the lines of
your kit's .toml file to the top of the drive's settings.toml, and change them if you wired
it differently. Then copy the driver that they name, a .mpy file, into the drive's lib.

If the drive's saves/chave.sav is smaller than the blank one, keep it, and run
`chave flash`, which makes it up to size. Until then the game opens it but can't save in it.

LICENSE has Chave's terms, and the folder licences has those of the Adafruit libraries in
lib. Neither need go on the board.
"""


class _Pack(NamedTuple):
    files: list[tuple[str, bytes]]  # A zip can have one name twice.
    seal: bytes  # Empty in a pack of Chave 1.


def entries(game: dict[str, bytes]) -> dict[str, bytes]:
    # With the manifest, a later `chave flash` knows these files for its own.
    name, record = compose_manifest(game)
    licences = {f"licences/{library}.txt": text for library, text in payload.licences().items()}
    extras = {name: record, "LICENSE": payload.own_licence()} | _BLANKS
    return {"READ-ME-FIRST.txt": NOTE.encode()} | game | extras | licences | _self_wired()


def _self_wired() -> dict[str, bytes]:
    drivers = [file for name in DRIVERS for file in compiling.driver(name).items()]
    files = {path.removeprefix("lib/"): bytecode for path, bytecode in drivers}
    files |= {f"{name}.toml": lines for name, lines in kits.read_all().items()}
    return {f"self-wired/{name}": contents for name, contents in files.items()}


def write(target: Path, game: dict[str, bytes]) -> None:
    files = entries(game)
    if target.exists():
        _check_replaceable(target, files)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = _SIGNATURE + _seal(files.items())
        for path, contents in files.items():
            entry = zipfile.ZipInfo(path, time.localtime()[:6])
            entry.external_attr = 0o100644 << 16  # Else it unpacks readable by its owner alone.
            archive.writestr(entry, contents, zipfile.ZIP_DEFLATED)
    whole_files.write(target, packed.getvalue())


def _check_replaceable(target: Path, files: dict[str, bytes]) -> None:
    earlier = _read_pack(target)
    if earlier is None:
        raise Refusal(f"{target} exists and is not a pack of Chave's. Choose another name.")
    manifest = b"".join(contents for path, contents in earlier.files if MANIFEST.fullmatch(path))
    notes_are_ours = earlier.seal in (b"", _seal(earlier.files))
    theirs = [
        path
        for path, contents in earlier.files
        if contents != files.get(path)
        and not (
            notes_are_ours if _NOTES.fullmatch(path) else _was_packed(path, contents, manifest)
        )
    ]
    if theirs:
        more = f" and {len(theirs) - _MOST_NAMED} more" if theirs[_MOST_NAMED:] else ""
        raise Refusal(
            f"{target} has files that were added or changed since it was packed: "
            f"{', '.join(theirs[:_MOST_NAMED])}{more}. Choose another name, or delete it first."
        )


def _read_pack(path: Path) -> _Pack | None:
    """None for anything but a readable zip with our signature."""
    if not path.is_file():
        return None
    try:
        with zipfile.ZipFile(path) as archive:
            if not archive.comment.startswith(_SIGNATURE):
                return None
            found = [entry for entry in archive.infolist() if not entry.is_dir()]
            files = [(entry.filename, archive.read(entry)) for entry in found]
            return _Pack(files, archive.comment.removeprefix(_SIGNATURE))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):  # The last is for a password.
        return None


def _seal(files: Iterable[tuple[str, bytes]]) -> bytes:
    """A checksum of the notes, which differ between versions and which no manifest lists."""
    notes = b"".join(contents for path, contents in sorted(files) if _NOTES.fullmatch(path))
    return b", %08x" % zlib.crc32(notes)


def _was_packed(path: str, contents: bytes, manifest: bytes) -> bool:
    """Whether some version of Chave wrote this, or else nobody would miss it."""
    if path in _BLANKS:
        return is_blank(contents)
    if path == payload.DATE or MANIFEST.fullmatch(path) or is_litter(path):
        return True
    return manifest_line(path, contents).encode() in manifest
