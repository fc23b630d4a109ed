"""chave flash"""

import os
import sys
from pathlib import Path
from typing import TextIO

import click

from chave_desktop.flashing import board, compiling, discovery, faults, install, room
from chave_desktop.flashing.backups import FOLDER, Backups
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
    type=click.Path(readable=False, path_type=Path),
    help="The board's drive. Without this, it is looked for.",
)
@click.option("--dry-run", is_flag=True, help="List the steps, and change nothing.")
@click.option("--remove", is_flag=True, help="Take the game off and put your files back.")
@click.option("--source", is_flag=True, help="Write .py files that can be edited on the drive.")
def flash(drive: Path | None, dry_run: bool, remove: bool, source: bool) -> None:
    """Put the game on a board, or take it off.

    Files of yours that are in the way go under backup/ on the drive. Saves are always kept.
    """
    # Path.expanduser would raise an error for a name such as ~CIRCUITPY, which is no user's.
    drive = Path(os.path.expanduser(drive)) if drive else discovery.find_drive()
    with faults.reading(drive):
        found = board.identify(drive)
        steps, notice = _plan(found, remove, source)
    _say(f"Found {found.name} with CircuitPython {found.firmware} at {found.drive}")
    if notice:
        _say(notice)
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
    _say("Keep the cable in.")
    watched = sys.stdout.isatty()
    try:
        with click.progressbar(
            steps, hidden=not watched, item_show_func=lambda step: step.path if step else ""
        ) as progress:
            for step in progress:
                with faults.writing(drive):
                    step.run(drive, sync=True)
    except KeyboardInterrupt:
        _say("Run the same command again to finish.")
        raise


def _say(line: str) -> None:
    """Prints a line. Losing the reader, as with `| head -1`, is no reason to leave half a game."""
    try:
        click.echo(line)
    except OSError as error:
        _silence(sys.stdout)
        try:
            click.echo(f"chave: Can't print ({error.strerror}). Going on silently.", err=True)
        except OSError:
            _silence(sys.stderr)


def _silence(stream: TextIO) -> None:
    """Python flushes the stream again as it exits, and would fail the command for that."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def _report_installation(steps: list[Step]) -> None:
    for step in steps:
        if isinstance(step, Move):
            _say(f"Kept your {step.path} as {step.destination}")
        elif isinstance(step, Write) and step.append:
            _say(f"Mended {step.path}, which was cut short. What it held is kept.")
    if not steps:
        _say("Chave is up to date: nothing to write.")
        return
    written = sum(isinstance(step, Write) for step in steps)
    _say(f"Wrote and verified {written} {'file' if written == 1 else 'files'}.")
    _say("Eject the drive, then press the board's reset button to play.")


def _report_removal(drive: Path, steps: list[Step]) -> None:
    with faults.reading(drive):
        kept = Backups(Listing(drive)).files
    for step in steps:
        if isinstance(step, Move) and not step.destination.startswith(f"{FOLDER}/"):
            _say(f"Put back your {step.destination}")
    for backup in kept:
        reason = "a changed file of the game" if backup.edited else "a newer file has its place"
        _say(f"Left {backup.path} where it is: {reason}.")
    if steps:
        _say("Chave is off the board, and its saves are kept.")
        _say("Eject the drive, then press the board's reset button.")
    else:
        _say("Chave is not on this board: nothing to remove.")
