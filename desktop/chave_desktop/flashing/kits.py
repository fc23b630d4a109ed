"""The ready-made descriptions in hardware/kits, and how one joins an owner's settings.toml."""

from codecs import BOM_UTF8

from chave_desktop import settings_toml, source
from chave_desktop.settings_toml import key_of

_REPLACED = b"# Before --kit: "


def read_all() -> dict[str, bytes]:
    paths = sorted((source.ROOT / "hardware/kits").glob("[!.]*.toml"))
    return {path.stem: path.read_bytes() for path in paths}


def added(contents: bytes, kit: bytes) -> bytes:
    """Another kit's lines go, and an owner's line that this one replaces becomes a comment."""
    contents = contents.removeprefix(BOM_UTF8)  # It would hide the first line from the firmware.
    ending = b"\r\n" if b"\r\n" in contents else b"\n"
    wanted = [line for line in kit.splitlines() if line.strip()]
    keys = {key_of(line) for line in wanted} - {""}
    ready_made = {line for other in read_all().values() for line in other.splitlines()}
    above, lines = settings_toml.visible(contents), []
    for line in above:
        if line.strip() in wanted:
            wanted.remove(line.strip())
            lines.append(line)
        elif line.strip() not in ready_made:
            lines.append(_REPLACED + line if key_of(line) in keys else line)
    if wanted and lines and not lines[-1].endswith(b"\n"):
        lines.append(ending)
    lines += [line + ending for line in wanted]
    return b"".join(lines) + contents[len(b"".join(above)) :]
