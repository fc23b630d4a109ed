"""The game as a zip, for copying onto a board by hand."""

import io
import time
import zipfile
from pathlib import Path

from chave_desktop.flashing import Refusal, payload
from chave_desktop.flashing.survey import compose_manifest

# Kept apart from the rest, so that dragging everything onto a board can't replace its save.
_BLANKS = {f"first-time-only/{path}": blank for path, blank in payload.BLANKS.items()}
_SIGNATURE = b"Written by chave pack"

NOTE = """\
Chave, for an Adafruit PyGamer or PyBadge with CircuitPython 9.2 or 10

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
6. Eject the drive, and press the board's reset button. Don't switch off before the game
   appears: at this first start the firmware writes to the drive.

If the drive's saves/chave.sav is smaller than the blank one, keep it, and run
`chave flash`, which makes it up to size. Until then the game opens it but can't save in it.

LICENSE has Chave's terms, and the folder licences has those of the Adafruit libraries in
lib. Neither need go on the board.
"""


def entries(game: dict[str, bytes]) -> dict[str, bytes]:
    # With the manifest, a later `chave flash` knows these files for its own.
    name, record = compose_manifest(game)
    licences = {f"licences/{library}.txt": text for library, text in payload.licences().items()}
    extras = {name: record, "LICENSE": payload.own_licence()} | _BLANKS
    return {"READ-ME-FIRST.txt": NOTE.encode()} | game | extras | licences


def write(target: Path, game: dict[str, bytes]) -> None:
    if target.exists() and not _is_an_earlier_pack(target):
        raise Refusal(f"{target} exists and is not a pack of Chave's. Choose another name.")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = _SIGNATURE
        for path, contents in entries(game).items():
            entry = zipfile.ZipInfo(path, time.localtime()[:6])
            entry.external_attr = 0o100644 << 16  # Else it unpacks readable by its owner alone.
            archive.writestr(entry, contents, zipfile.ZIP_DEFLATED)
    target.write_bytes(packed.getvalue())


def _is_an_earlier_pack(path: Path) -> bool:
    if not path.is_file() or not zipfile.is_zipfile(path):
        return False
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _SIGNATURE
    except zipfile.BadZipFile:
        return False
