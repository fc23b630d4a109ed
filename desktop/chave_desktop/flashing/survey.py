"""Sorts out whose each file on a drive is. In doubt, it is the owner's."""

from enum import Enum, auto
from pathlib import Path

from chave_desktop.flashing import manifest, payload
from chave_desktop.flashing.listing import Listing, is_litter


class Kind(Enum):
    CURRENT = auto()  # Ours, and as it should be.
    OUTDATED = auto()  # Ours, from another version or half-written. Safe to delete.
    EDITED = auto()  # Ours, with changes by the owner.
    SHARED = auto()  # The owner's, and just what the game needs: the same library, say.
    OWNERS = auto()


class Survey:
    """`kinds` has every file but the manifests and litter."""

    def __init__(self, drive: Path, game: dict[str, bytes]) -> None:
        self.listing = Listing(drive)
        self.recorded = manifest.read(self.listing)
        self.manifests = list(filter(manifest.is_manifest, self.listing.files))
        self._game = {path.lower(): contents for path, contents in game.items()}
        self.kinds = {
            path: self._kind(path)
            for path in self.listing.files
            if not is_litter(path) and path not in self.manifests
        }

    def having(self, *kinds: Kind) -> list[str]:
        return [path for path, kind in self.kinds.items() if kind in kinds]

    def _kind(self, path: str) -> Kind:
        name = path.lower()
        wanted, digests = self._game.get(name), self.recorded.get(name, set())
        found = self.listing.read(path) if wanted is not None or digests else None
        if found is None:
            return Kind.OWNERS
        written_by_us = name == payload.DATE or manifest.digest(found) in digests
        if found == wanted:
            # Even with the manifest lost, nobody else writes the game's own files byte for byte.
            anyones = payload.is_library(name) or not found
            return Kind.SHARED if anyones and not written_by_us else Kind.CURRENT
        if written_by_us or (digests and _is_cut_short(found, wanted)):
            return Kind.OUTDATED
        return Kind.EDITED if _is_edited(name, found, wanted, bool(digests)) else Kind.OWNERS


def _is_cut_short(found: bytes, wanted: bytes | None) -> bool:
    # Space that was given to a file but never written reads as zeros, or as erased flash.
    return wanted is not None and wanted.startswith(found.rstrip(b"\x00\xff"))


def _is_edited(name: str, found: bytes, wanted: bytes | None, recorded: bool) -> bool:
    """Tells a changed file of the game from a program or library that the owner put in its place.

    Both get a backup. The difference is that --remove puts back only the second.
    """
    if payload.is_library(name):
        return False
    if recorded and name not in payload.START_FILES:
        return True
    ours = set((wanted or b"").splitlines()) - {b""}
    resembles = 2 * len(ours.intersection(found.splitlines())) > len(ours)
    return resembles and (recorded or b"chave" in found.lower())
