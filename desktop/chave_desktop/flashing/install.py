"""Flashing for a plain folder, such as the simulator's drive."""

from pathlib import Path

from chave_desktop.flashing import payload, plans


def install(drive: Path) -> None:
    """Follows the same plan as `chave flash`, with no board checks, no syncing and no output."""
    for step in plans.installation(drive, payload.files()):
        step.run(drive, sync=False)
