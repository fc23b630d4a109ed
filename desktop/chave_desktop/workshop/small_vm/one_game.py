"""Plays a whole game from a flashed drive's files, on MicroPython: python -m THIS DRIVE"""

import shutil
import tempfile
from pathlib import Path

import click

from chave_desktop.workshop.small_vm import interpreters
from chave_desktop.workshop.small_vm.player import SmallPlayer
from rules.variants import VARIANTS

LEVEL = VARIANTS["codebreaker-extreme"]


def win_on_the_last_row(player: SmallPlayer) -> tuple[int, ...]:
    """Gives the secret."""
    player.start(LEVEL.id)
    for number in range(1, LEVEL.rows):
        player.play(LEVEL.puzzle(number))
    secret = player.view.secret
    player.play(secret)
    return secret


@click.command()
@click.argument("drive", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(drive: Path) -> None:
    with tempfile.TemporaryDirectory() as state:
        shutil.copytree(drive, Path(state, "CIRCUITPY"))
        with SmallPlayer(interpreters.required_for_heap(), Path(state)) as player:
            win_on_the_last_row(player)
            view = player.view
    if (view.screen, view.rows) != ("game_over", LEVEL.rows):
        raise click.ClickException(f"The game ended at {view}.")


if __name__ == "__main__":
    main()
