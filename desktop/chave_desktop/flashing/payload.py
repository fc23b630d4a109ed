"""What the game puts on a drive."""

from collections.abc import Mapping
from datetime import date
from importlib import metadata
from pathlib import Path

from chave_desktop import source
from chave_desktop.flashing import Refusal

CODE = "code.py"
BOOT = "boot.py"
START_FILES = ("safemode.py", BOOT, CODE)
PACKAGES = ("rules", "hardware", "lib/chave")  # In the source.
LIBRARIES = {
    "adafruit-circuitpython-display-text": (
        "adafruit_display_text/__init__.py",
        "adafruit_display_text/bitmap_label.py",
    ),
    "adafruit-circuitpython-ticks": ("adafruit_ticks.py",),
    "adafruit-circuitpython-neopixel": ("neopixel.py",),
}
# A screen's driver goes only on a board whose description names it.
DRIVERS = {
    "adafruit-circuitpython-st7735r": ("adafruit_st7735r.py",),
    "adafruit-circuitpython-st7789": ("adafruit_st7789.py",),
}
DATE = "lib/chave/flashed.txt"  # The board has no clock, so its calendar starts from this day.

# Without this file the board turns auto-reload off, so that a computer can't restart a game.
AUTORELOAD = {
    "lib/chave/autoreload.txt": b"While this file is here, saving any file restarts Chave.\n"
}

# Made at full size, so that the board can write inside them without touching the FAT.
SAVE = "saves/chave.sav"
BLANK_SAVE = b"\xff" * 131_072
NVM_COPY = "saves/nvm.bak"
BLANKS = {SAVE: BLANK_SAVE, NVM_COPY: b"\xff" * 16_384}

# Between the two steps of a removal, this file says that the first is complete.
REMOVING = "lib/chave/removing.txt"

_SUFFIXES = (".py", ".txt", ".bin")


def files() -> dict[str, bytes]:
    """The source, by path on the drive. The save isn't among it: that is the player's."""
    # It imports some of the game, and a slip in that mustn't stop --remove.
    from chave_desktop import editable

    return editable.for_the_board(unchecked_files())


def unchecked_files() -> dict[str, bytes]:
    """The same, but with the texts and pictures as they were saved, slips and all."""
    paths = [source.ROOT / name for name in START_FILES]
    for package in PACKAGES:
        paths += sorted((source.ROOT / package).rglob("*"))
    names = [path.relative_to(source.ROOT).as_posix() for path in paths if path.is_file()]
    game = {name: (source.ROOT / name).read_bytes() for name in names if _belongs(name)}
    return game | _libraries(LIBRARIES) | {DATE: date.today().isoformat().encode()}


def driver(name: str | None) -> dict[str, bytes]:
    library = f"adafruit-circuitpython-{name}"
    return _libraries({library: DRIVERS[library]} if name else {})


def own_licence() -> bytes:
    return (source.ROOT / "LICENSE").read_bytes()


def licences() -> dict[str, bytes]:
    """Each library's licence, by the library's name."""
    return {
        library: _read(library, str(path))
        for library in LIBRARIES | DRIVERS
        for path in _distribution(library).files or ()
        if path.name == "LICENSE"
    }


def is_library(path: str) -> bool:
    return path.startswith("lib/") and not path.startswith("lib/chave/")


def _belongs(path: str) -> bool:
    hidden = any(part.startswith((".", "#", "~", "__pycache__")) for part in path.split("/"))
    return path.endswith(_SUFFIXES) and not hidden and path not in AUTORELOAD


def _libraries(libraries: Mapping[str, tuple[str, ...]]) -> dict[str, bytes]:
    return {
        f"lib/{path}": _read(library, path)
        for library, paths in libraries.items()
        for path in paths
    }


def _read(library: str, path: str) -> bytes:
    # Found through the package's records: importing it would go looking for hardware.
    return Path(str(_distribution(library).locate_file(path))).read_bytes()


def _distribution(library: str) -> metadata.Distribution:
    try:
        return metadata.distribution(library)
    except metadata.PackageNotFoundError:
        raise Refusal(f"The package {library} is missing. Install Chave again.") from None
