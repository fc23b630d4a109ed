"""Sorts out whose each file on a drive is. In doubt, it is the owner's.

The evidence is the manifest, which has a line of `SHA-256  path` for each file that a flash wrote.
A manifest is named after its contents, so a new one is complete before the old one goes.
Its paths are only ever compared with the drive's listing, so a damaged line can't lead elsewhere.
"""

import re
from enum import Enum, auto
from hashlib import sha256
from pathlib import Path

from chave_desktop.flashing import payload
from chave_desktop.flashing.listing import UNWRITTEN, Listing, is_litter

MANIFEST = re.compile(r"lib/chave/manifest-[0-9a-f]{8}\.txt", re.IGNORECASE)
_MANIFEST_LINE = re.compile(r"^([0-9a-f]{64})  ([^\r\n]+)\r?\n", re.MULTILINE)
# A released safemode.py has only the second of these imports.
_USES_THE_GAME = re.compile(rb"\b(?:from|import)[ \t]+(?:chave|hardware\.power_on)\b|lib/chave")


class Kind(Enum):
    CURRENT = auto()  # Ours, and as it should be.
    OUTDATED = auto()  # Ours, of another version or form, or half-written. Safe to delete.
    EDITED = auto()  # Ours, with changes by the owner.
    SHARED = auto()  # The owner's, and just what the game needs: the same library, say.
    OWNERS = auto()


class Survey:
    """`kinds` has every file but the manifests and litter.

    `game` is what the drive should hold. `known` is what else is ours, if it is there.
    """

    def __init__(self, drive: Path, game: dict[str, bytes], known: dict[str, bytes]) -> None:
        self.listing = Listing(drive)
        self.recorded = _read_manifests(self.listing)
        self.manifests = list(filter(MANIFEST.fullmatch, self.listing.files))
        self._wanted = {path.lower() for path in game}
        self._ours = {path.lower(): contents for path, contents in (known | game).items()}
        self.kinds = {
            path: self._kind(path)
            for path in self.listing.files
            if not is_litter(path) and path not in self.manifests
        }

    def having(self, *kinds: Kind) -> list[str]:
        return [path for path, kind in self.kinds.items() if kind in kinds]

    def kind_of_first(self, names: tuple[str, ...]) -> Kind | None:
        """Whose file the firmware runs, of several that it looks for in turn."""
        return next((self.kinds[path] for path in map(self.listing.find, names) if path), None)

    def _kind(self, path: str) -> Kind:
        name = path.lower()
        if name == payload.REMOVING:
            return Kind.OUTDATED
        ours, digests = self._ours.get(name), self.recorded.get(name, set())
        # An x.py beside our x.mpy would be loaded in its place.
        claimed = bool(digests) or name.removesuffix(".py") + ".mpy" in self.recorded
        claimed |= name in payload.START_FILES and bool(self.listing.find(payload.DATE))
        may_be_ours = ours is not None or claimed or name == payload.DATE
        found = self.listing.read(path) if may_be_ours else None
        if found is None:
            return Kind.OWNERS
        written_by_us = name == payload.DATE or _digest(found) in digests
        if found == ours:
            # Even with the manifest lost, nobody else writes the game's own files byte for byte.
            if (payload.is_library(name) or not found) and not written_by_us:
                return Kind.SHARED if name in self._wanted else Kind.OWNERS
            return Kind.CURRENT if name in self._wanted else Kind.OUTDATED
        if written_by_us or (digests and _is_cut_short(found, ours)):
            return Kind.OUTDATED
        return Kind.EDITED if claimed and _is_edited(name, found) else Kind.OWNERS


def compose_manifest(files: dict[str, bytes]) -> tuple[str, bytes]:
    """The path and contents of the manifest of these files."""
    # Without the date, a new day needs no new manifest.
    lines = [manifest_line(path, files[path]) for path in sorted(files) if path != payload.DATE]
    contents = "".join(lines).encode()
    return f"lib/chave/manifest-{_digest(contents)[:8]}.txt", contents


def manifest_line(path: str, contents: bytes) -> str:
    return f"{_digest(contents)}  {path}\n"


def _read_manifests(listing: Listing) -> dict[str, set[str]]:
    """The digests that the drive's manifests give for each path, in lower case."""
    digests: dict[str, set[str]] = {}
    for name in filter(MANIFEST.fullmatch, listing.files):
        text = (listing.read(name) or b"").decode(errors="replace").lower()
        for checksum, path in _MANIFEST_LINE.findall(text):
            if path in payload.START_FILES or path.startswith(("rules/", "hardware/", "lib/")):
                digests.setdefault(path, set()).add(checksum)
    return digests


def _digest(contents: bytes) -> str:
    return sha256(contents).hexdigest()


def _is_cut_short(found: bytes, ours: bytes | None) -> bool:
    return (ours or b"").startswith(found.rstrip(UNWRITTEN))


def _is_edited(name: str, found: bytes) -> bool:
    """Tells a changed file of the game from a program or library that the owner put in its place.

    Both get a backup. The difference is that --remove puts back only the second. A start file that
    uses the game counts as the game's, since it couldn't run without.
    """
    if name in payload.START_FILES:
        return bool(_USES_THE_GAME.search(found))
    return not payload.is_library(name)
