"""The record, on the drive, of which files the flasher wrote: a line of `SHA-256  path` for each.

A manifest is named after its contents, so a new one is complete before the old one goes.
Its paths are only ever compared with the drive's listing, so a damaged line can't lead elsewhere.
"""

import re
from hashlib import sha256

from chave_desktop.flashing import payload
from chave_desktop.flashing.listing import Listing

_NAME = re.compile(r"lib/chave/manifest-[0-9a-f]{8}\.txt", re.IGNORECASE)
_LINE = re.compile(r"^([0-9a-f]{64})  ([^\r\n]+)\r?\n", re.MULTILINE)


def digest(contents: bytes) -> str:
    return sha256(contents).hexdigest()


def is_manifest(path: str) -> bool:
    return bool(_NAME.fullmatch(path))


def compose(files: dict[str, bytes]) -> tuple[str, bytes]:
    """The path and contents of the manifest of these files."""
    # Without the date, a new day needs no new manifest.
    lines = [f"{digest(files[path])}  {path}\n" for path in sorted(files) if path != payload.DATE]
    contents = "".join(lines).encode()
    return f"lib/chave/manifest-{digest(contents)[:8]}.txt", contents


def read(listing: Listing) -> dict[str, set[str]]:
    """The digests that the drive's manifests give for each path, in lower case."""
    digests: dict[str, set[str]] = {}
    for name in filter(is_manifest, listing.files):
        text = (listing.read(name) or b"").decode(errors="replace").lower()
        for checksum, path in _LINE.findall(text):
            if path in payload.START_FILES or path.startswith(("rules/", "hardware/", "lib/")):
                digests.setdefault(path, set()).add(checksum)
    return digests
