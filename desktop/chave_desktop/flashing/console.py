"""What the flasher says while it works, and when it has finished."""

import sys
from pathlib import Path

import click

from chave_desktop.flashing import Refusal, advice, faults, payload
from chave_desktop.flashing.backups import FOLDER, Backups
from chave_desktop.flashing.listing import Listing
from chave_desktop.flashing.steps import Amend, Move, Replace, Step, Write
from chave_desktop.terminal import as_text, silence


def carry_out(drive: Path, steps: list[Step]) -> None:
    if not steps:
        return
    say("Keep the cable in.")
    try:
        with click.progressbar(
            steps,
            hidden=not at_a_terminal(),
            item_show_func=lambda step: as_text(step.path) if step else "",
        ) as progress:
            for step in progress:
                with faults.writing(drive):
                    step.run(drive, sync=True)
    except KeyboardInterrupt:
        say("Run the same command again to finish.")
        raise


def at_a_terminal() -> bool:
    return sys.stdout.isatty()


def say(line: str) -> None:
    """Prints a line. Losing the reader, as with `| head -1`, is no reason to leave half a game."""
    try:
        click.echo(as_text(line))
    except OSError as error:
        silence(sys.stdout)
        try:
            click.echo(f"chave: Can't print ({error.strerror}). Going on silently.", err=True)
        except OSError:
            silence(sys.stderr)


def complain(refusal: Refusal) -> None:
    """Prints a refusal that doesn't end the command."""
    click.echo(f"chave: {as_text(refusal.message)}", err=True)


def report_installation(steps: list[Step], what_next: str) -> None:
    for step in steps:
        if isinstance(step, Move):
            say(f"Kept your {step.path} as {step.destination}")
        elif isinstance(step, Replace):
            say(f"Put the kit's lines in {step.path}")
        elif isinstance(step, Write) and step.append:
            say(f"Mended {step.path}, which was short. What it held is kept.")
    if not steps:
        say("Chave is up to date: nothing to write.")
        return
    written = sum(isinstance(step, Write | Amend | Replace) for step in steps)
    say(f"Wrote and verified {written} {'file' if written == 1 else 'files'}.")
    say(what_next)


def report_removal(drive: Path, steps: list[Step]) -> None:
    with faults.reading(drive):
        kept = Backups(Listing(drive)).files
    for step in steps:
        if isinstance(step, Move) and not step.destination.startswith(f"{FOLDER}/"):
            say(f"Put back your {step.destination}")
        elif isinstance(step, Move) and step.path.lower() == payload.NVM_COPY:
            say(f"Kept the copy of another program's nvm as {step.destination}")
    for backup in kept:
        reason = "a changed file of the game" if backup.edited else "a newer file has its place"
        say(f"Left {backup.path} where it is: {reason}.")
    if any(not isinstance(step, Amend) for step in steps):
        say("Chave is off the board, and its saves are kept.")
        say(f"Eject the drive, then {advice.restart(drive)}.")
    else:
        say("Chave is not on this board: nothing to remove.")
