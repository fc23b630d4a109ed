"""chave flash"""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

import click

from chave_desktop.flashing import (
    Refusal,
    board,
    compiling,
    discovery,
    faults,
    install,
    payload,
    room,
    save_copies,
)
from chave_desktop.flashing.backups import FOLDER, Backups
from chave_desktop.flashing.listing import Listing
from chave_desktop.flashing.steps import Amend, Move, Step, Write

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
        steps, notice, needs_reset = _plan(found, remove, source)
    _say(f"Found {found.name} with CircuitPython {found.firmware} at {found.drive}")
    if notice:
        _say(notice)
    if dry_run:
        click.echo("\n".join([*map(str, steps), f"Dry run: {len(steps)} steps, nothing changed."]))
        return
    _copy_save(found)
    _carry_out(found.drive, steps)
    if needs_reset:
        found, steps = _after_a_reset(found)
        _copy_save(found)
        _carry_out(found.drive, steps)
    if remove:
        _report_removal(found.drive, steps)
    else:
        _report_installation(steps)


def _plan(found: board.Board, remove: bool, source: bool) -> tuple[list[Step], str, bool]:
    """Every reason to refuse comes up here, before anything is written."""
    if not remove:
        board.check_supported(found)
    discovery.check_writable(found.drive)
    if remove:
        steps, needs_reset = install.removal(found.drive, compiling.every_form())
        notice = "Another program's nvm goes back at a reset, so this takes two steps."
        notice = notice if needs_reset else ""
    else:
        game, notice = compiling.choose(source, found.version[0])
        steps, needs_reset = install.installation(found.drive, game, compiling.every_form()), False
    room.check_room(found.drive, steps)
    return steps, notice, needs_reset


def _copy_save(found: board.Board) -> None:
    if copy := save_copies.keep(found):
        _say(f"A copy of the save is in {copy}")


def _after_a_reset(found: board.Board) -> tuple[board.Board, list[Step]]:
    if not _at_a_terminal():
        raise Refusal("Eject the drive, press the board's reset button, and run this again.")
    _say("Eject the drive, and press the board's reset button. Waiting for it to come back.")
    for again in discovery.reappearances(found):
        with suppress(OSError):  # The drive goes away in the middle of being read.
            steps, _, needs_reset = _plan(again, remove=True, source=False)
            if not needs_reset:
                break
    return again, steps


def _carry_out(drive: Path, steps: list[Step]) -> None:
    if not steps:
        return
    _say("Keep the cable in.")
    try:
        with click.progressbar(
            steps,
            hidden=not _at_a_terminal(),
            item_show_func=lambda step: step.path if step else "",
        ) as progress:
            for step in progress:
                with faults.writing(drive):
                    step.run(drive, sync=True)
    except KeyboardInterrupt:
        _say("Run the same command again to finish.")
        raise


def _at_a_terminal() -> bool:
    return sys.stdout.isatty()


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
            _say(f"Mended {step.path}, which was short. What it held is kept.")
    if not steps:
        _say("Chave is up to date: nothing to write.")
        return
    written = sum(isinstance(step, Write | Amend) for step in steps)
    _say(f"Wrote and verified {written} {'file' if written == 1 else 'files'}.")
    _say("Eject the drive, then press the board's reset button to play.")


def _report_removal(drive: Path, steps: list[Step]) -> None:
    with faults.reading(drive):
        kept = Backups(Listing(drive)).files
    for step in steps:
        if isinstance(step, Move) and not step.destination.startswith(f"{FOLDER}/"):
            _say(f"Put back your {step.destination}")
        elif isinstance(step, Move) and step.path.lower() == payload.NVM_COPY:
            _say(f"Kept the copy of another program's nvm as {step.destination}")
    for backup in kept:
        reason = "a changed file of the game" if backup.edited else "a newer file has its place"
        _say(f"Left {backup.path} where it is: {reason}.")
    if any(not isinstance(step, Amend) for step in steps):
        _say("Chave is off the board, and its saves are kept.")
        _say("Eject the drive, then press the board's reset button.")
    else:
        _say("Chave is not on this board: nothing to remove.")
