"""chave pack"""

from pathlib import Path

import click

from chave_desktop.flashing import archive, compiling
from chave_desktop.terminal import as_text


@click.command(epilog="\b\nExample:\n  chave pack chave.zip")
@click.argument(
    "file", metavar="FILE.zip", type=click.Path(dir_okay=False, writable=True, path_type=Path)
)
def pack(file: Path) -> None:
    """Write the board's files to a zip, for copying by hand."""
    archive.write(file, compiling.build())
    click.echo(as_text(f"Wrote {file}. Its READ-ME-FIRST.txt says what to copy where."))
