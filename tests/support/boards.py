"""Simulated boards other than the PyGamer."""

from chave_desktop.flashing import kits
from chave_desktop.simulator import builds
from chave_desktop.simulator.fitting import fit
from support.drives import boot_out, put

EVERY = list(builds.every_build())
RP2040 = [name for name in EVERY if builds.every_build()[name].model.is_rp2040]


def lines(kit="breadboard", **changes):
    """A kit's settings.toml, with some parts' lines changed."""
    changed = "".join(f'CHAVE_{part.upper()} = "{line}"\n' for part, line in changes.items())
    keys = tuple(f"CHAVE_{part.upper()} ".encode() for part in changes)
    kept = [line for line in kits.read_all()[kit].splitlines(True) if not line.startswith(keys)]
    return b"".join(kept) + changed.encode()


def fitted(state, board):
    """Takes a build's name or a Pico's settings.toml, and gives the circuit's arguments."""
    build = builds.every_build()[board] if isinstance(board, str) else builds.pico(board)
    fit(state / "CIRCUITPY", build)
    (state / "CIRCUITPY/lib/chave/flashed.txt").write_text("2026-03-15")
    return {"board_id": build.board_id, "wired": build}


def middle(picture):
    left, top = (picture.width - 160) // 2, (picture.height - 128) // 2
    return picture.crop((left, top, left + 160, top + 128))


def pico(drive, settings=None, board="raspberry_pi_pico", name="Raspberry Pi Pico", chip="rp2040"):
    report = boot_out(board, name=name).replace(b"samd51j19", chip.encode())
    return put(drive, {"boot_out.txt": report} | ({"settings.toml": settings} if settings else {}))
