"""`chave books`: rebuilds the master's strategy books."""

import sys
from pathlib import Path

import click

from chave_desktop import source
from rules.variants import VARIANTS

_STEPS = 1000


@click.command()
@click.argument("levels", nargs=-1, type=click.Choice(list(VARIANTS)), metavar="[ID]...")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=source.ROOT / "rules" / "solver" / "books",
    help="The folder to write to.  [default: the game's own]",
)
def books(levels: tuple[str, ...], out: Path) -> None:
    """Rebuild the master's strategy books: those named, or all, which takes several minutes."""
    try:
        from chave_desktop.workshop.books.building import build  # Late: numpy is optional.
    except ModuleNotFoundError as error:
        if error.name != "numpy":
            raise
        raise click.ClickException("building books needs numpy: pip install numpy") from None
    out.mkdir(parents=True, exist_ok=True)
    for level in levels or VARIANTS:
        try:
            with click.progressbar(length=_STEPS, label=level, file=sys.stderr) as bar:
                book, total = build(level, lambda share: bar.update(round(share * _STEPS)))
        except ValueError as error:
            raise click.ClickException(f"Can't build the book of {level}: {error}.") from None
        (out / f"{level}.bin").write_bytes(book)
        reach = f"{total:,} guesses over all secrets" if total else "the first rows only"
        click.echo(f"{level}: {len(book):,} bytes, {reach}")
