"""chave flash"""

import errno
from pathlib import Path

import click

from chave_desktop.flashing import Refusal, board, compiling, discovery, install, room
from chave_desktop.flashing.backups import Backups
from chave_desktop.flashing.listing import Listing
from chave_desktop.flashing.steps import Move, Step, Write

EXAMPLES = """\b
Examples:
  chave flash
  chave flash --dry-run
  chave flash --drive "/Volumes/CIRCUITPY 1"
  chave flash --source
  chave flash --remove
"""


@click.command(epilog=EXAMPLES)
@click.option(
    "--drive",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="The board's drive. Without this, it is looked for.",
)
@click.option("--dry-run", is_flag=True, help="List the steps, and change nothing.")
@click.option("--remove", is_flag=True, help="Take the game off and put your files back.")
@click.option("--source", is_flag=True, help="Write .py files that can be edited on the drive.")
def flash(drive: Path | None, dry_run: bool, remove: bool, source: bool) -> None:
    """Put the game on a board, or take it off.

    Files of yours that are in the way go under backup/ on the drive. Saves are always kept.
    """
    found = board.identify(drive.expanduser() if drive else discovery.find_drive())
    steps, notice = _plan(found, remove, source)
    click.echo(f"Found {found.name} with CircuitPython {found.firmware} at {found.drive}")
    if notice:
        click.echo(notice)
    if dry_run:
        click.echo("\n".join([*map(str, steps), f"Dry run: {len(steps)} steps, nothing changed."]))
        return
    _carry_out(found.drive, steps)
    if remove:
        _report_removal(found.drive, steps)
    else:
        _report_installation(steps)


def _plan(found: board.Board, remove: bool, source: bool) -> tuple[list[Step], str]:
    """Every reason to refuse comes up here, before anything is written."""
    if not remove:
        board.check_supported(found)
    discovery.check_writable(found.drive)
    if remove:
        steps, notice = install.removal(found.drive, compiling.every_form()), ""
    else:
        game, notice = compiling.choose(source, found.version[0])
        steps = install.installation(found.drive, game, compiling.every_form())
    room.check_room(found.drive, steps)
    return steps, notice


def _carry_out(drive: Path, steps: list[Step]) -> None:
    if not steps:
        return
    try:
        with click.progressbar(
            steps, label="Keep the cable in", item_show_func=lambda step: step.path if step else ""
        ) as progress:
            for step in progress:
                step.run(drive, sync=True)
    except KeyboardInterrupt:
        click.echo("Run the same command again to finish.")
        raise
    except OSError as error:
        if error.errno == errno.EROFS:
            raise discovery.read_only(drive) from error
        advice = "Make room on it" if error.errno == errno.ENOSPC else "Check the cable"
        raise Refusal(
            f"Writing to {drive} stopped: {error.strerror or error}. "
            f"{advice}, and run the same command again to finish."
        ) from error


def _report_installation(steps: list[Step]) -> None:
    for step in steps:
        if isinstance(step, Move):
            click.echo(f"Kept your {step.path} as {step.destination}")
        elif isinstance(step, Write) and step.append:
            click.echo(f"Mended {step.path}, which was cut short. What it held is kept.")
    if not steps:
        click.echo("Chave is up to date: nothing to write.")
        return
    written = sum(isinstance(step, Write) for step in steps)
    click.echo(f"Wrote and verified {written} {'file' if written == 1 else 'files'}.")
    click.echo("Eject the drive, then press the board's reset button to play.")


def _report_removal(drive: Path, steps: list[Step]) -> None:
    kept = {backup.path: backup for backup in Backups(Listing(drive)).files}
    for step in steps:
        if isinstance(step, Move) and step.destination not in kept:
            click.echo(f"Put back your {step.destination}")
    for backup in kept.values():
        reason = "a changed file of the game" if backup.edited else "a newer file has its place"
        click.echo(f"Left {backup.path} where it is: {reason}.")
    if steps:
        click.echo("Chave is off the board, and its saves are kept. Eject the drive.")
    else:
        click.echo("Chave is not on this board: nothing to remove.")
