"""chave trace"""

import re
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import click

from chave_desktop.flashing import Refusal, compiling, discovery, faults
from chave_desktop.linking import MAP
from chave_desktop.linking.tracing import Map, has_frames
from chave_desktop.terminal import as_text

# The board's console moves the cursor, and sets the terminal's title in the middle of any line.
_ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")


@click.command(epilog="\b\nExamples:\n  chave trace crash.txt\n  chave trace --drive E:")
@click.argument("file", type=click.File("rb"), default="-")
@click.option(
    "--drive",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The board's drive. Without this, it is looked for.",
)
def trace(file: BinaryIO, drive: Path | None) -> None:
    """Turn a traceback from the board into the source's names.

    FILE holds what the serial console showed. Without it, paste that here.
    """
    if file.isatty():
        click.echo(
            "Paste the traceback, then press Ctrl-D, or on Windows Ctrl-Z and Enter.", err=True
        )
    text = _ESCAPES.sub("", file.read().decode("utf-8-sig", errors="replace"))
    lines = [line.rstrip() for line in re.split(r"\r*\n|\r", text.rstrip())]
    if not has_frames(lines):
        raise click.ClickException(
            'That holds no traceback: no line is like File "chave._2", in x.'
        )
    for line in _map(drive).translate(lines):
        click.echo(as_text(line))


def this_copys_files() -> dict[str, bytes]:
    """What `chave flash` would write, by path on the drive."""
    return compiling.build()


def _map(drive: Path | None) -> Map:
    if drive:
        return _map_on(drive)
    with suppress(Refusal):
        drive = discovery.find_drive()
    if drive and (drive / MAP).is_file():
        return _map_on(drive)
    click.echo(
        "No one board with Chave on it was found, so the names come from this copy of Chave. "
        "They are right only if the board was flashed from the same source.",
        err=True,
    )
    return Map.from_bytes(this_copys_files()[MAP])


def _map_on(drive: Path) -> Map:
    with faults.reading(drive):
        try:
            return Map.from_bytes((drive / MAP).read_bytes())
        except FileNotFoundError:
            raise click.ClickException(f"{drive} has no {MAP}. Is it the board's drive?") from None
        except ValueError:
            raise click.ClickException(f"{drive / MAP} is damaged. Flash Chave again.") from None
