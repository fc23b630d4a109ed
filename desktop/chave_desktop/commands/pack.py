"""chave pack"""

from pathlib import Path

import click

from chave_desktop.flashing import archive, compiling


@click.command(epilog="\b\nExample:\n  chave pack chave.zip")
@click.argument("file", metavar="FILE.zip", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--source", is_flag=True, help="Pack .py files that can be edited on the drive.")
def pack(file: Path, source: bool) -> None:
    """Write the board's files to a zip, for copying by hand."""
    edition = compiling.choose(source)
    archive.write(file, edition.files)
    if edition.notice:
        click.echo(edition.notice)
    click.echo(f"Wrote {file}. Its READ-ME-FIRST.txt says what to copy where.")
