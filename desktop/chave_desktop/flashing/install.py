"""Flashing for a plain folder, such as the simulator's drive."""

from pathlib import Path

from chave_desktop.flashing import compiling, payload, plans


def install(drive: Path, compiled: bool = False) -> None:
    """Follows the same plan as `chave flash`, with no board checks, no syncing and no output."""
    sources = payload.files()
    game = compiling.compile_game(sources) if compiled else sources
    for step in plans.installation(drive, game, sources):
        step.run(drive, sync=False)
