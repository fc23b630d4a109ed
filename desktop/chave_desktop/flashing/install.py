"""Flashing for a plain folder, such as the simulator's drive."""

from pathlib import Path

from chave_desktop.flashing import compiling, payload, plans


def install(drive: Path, compiled: bool = False) -> None:
    """Follows the same plan as `chave flash`, with no board checks, no syncing and no output."""
    game = compiling.compile_game(payload.files()) if compiled else payload.files()
    for step in plans.installation(drive, game):
        step.run(drive, sync=False)
