"""chave flash"""

from contextlib import suppress
from pathlib import Path

import click

from chave_desktop import source
from chave_desktop.flashing import (
    Refusal,
    advice,
    compiler,
    compiling,
    console,
    description,
    discovery,
    faults,
    install,
    kits,
    rubbish,
    save_copies,
)
from chave_desktop.flashing.board import Board, check_supported, identify
from chave_desktop.flashing.console import say
from chave_desktop.flashing.room import check_room
from chave_desktop.flashing.steps import Step
from chave_desktop.models import MODELS
from chave_desktop.terminal import as_text, with_home

EXAMPLES = """\b
Examples:
  chave flash
  chave flash --kit breadboard
  chave flash --dry-run
  chave flash --drive "/Volumes/CIRCUITPY 1"
  chave flash --watch
  chave flash --remove
"""


@click.command(epilog=EXAMPLES)
@click.option(
    "--drive",
    metavar="DIR",
    type=click.Path(readable=False, path_type=Path),
    help="The board's drive. Without this, it is looked for.",
)
@click.option(
    "--kit",
    type=click.Choice(list(kits.read_all()), case_sensitive=False),
    help="First describe a Pico as this kit, in its settings.toml.",
)
@click.option("--dry-run", is_flag=True, help="List the steps, and change nothing.")
@click.option("--remove", is_flag=True, help="Take the game off and put your files back.")
@click.option("--watch", is_flag=True, help="Flash again whenever a file of the clone changes.")
def flash(drive: Path | None, kit: str | None, dry_run: bool, remove: bool, watch: bool) -> None:
    """Put the game on a board, or take it off.

    Files of yours that are in the way go under backup/ on the drive. The save is always kept, and
    is first copied to this computer.
    """
    if watch and (dry_run or remove):
        raise click.UsageError("--watch can't go with --dry-run or --remove.")
    if kit and (watch or remove):
        raise click.UsageError("--kit can't go with --watch or --remove. Flash once with it first.")
    drive = Path(with_home(str(drive))) if drive else None
    if watch:
        with suppress(KeyboardInterrupt):
            _watch(drive)
    elif remove:
        _remove(drive or discovery.find_drive(), dry_run)
    else:
        _install(drive or discovery.find_drive(), kit, dry_run)


def _install(drive: Path, kit: str | None, dry_run: bool) -> None:
    with faults.reading(drive):
        board = _fit_board(drive)
        wired = description.of(board, kit)
        game = compiling.build() | compiling.driver(wired.driver)
        steps = wired.steps + install.installation(drive, game, compiling.source_forms())
        check_room(drive, steps)
    _introduce(board)
    _warn_if_untried(board)
    if dry_run:
        _list(steps)
        return
    _copy_save(board)
    console.carry_out(drive, steps)
    console.report_installation(steps, f"Eject the drive, then {advice.restart(drive)} to play.")


def _remove(drive: Path, dry_run: bool) -> None:
    with faults.reading(drive):
        board, ours = identify(drive), compiling.every_form()
        steps, needs_reset = _plan_removal(drive, ours)
    _introduce(board)
    if needs_reset:
        say("Another program's nvm goes back at a reset, so this takes two steps.")
    if dry_run:
        _list(steps)
        return
    _copy_save(board)
    console.carry_out(drive, steps)
    if needs_reset:
        board, steps = _after_a_reset(board, ours)
        _copy_save(board)  # The reset has brought in what was played since plugging in.
        console.carry_out(board.drive, steps)
    console.report_removal(board.drive, steps)


def _watch(drive: Path | None) -> None:
    from chave_desktop.flashing import watching

    if not (source.ROOT / "desktop").is_dir():
        raise Refusal("--watch needs a clone of Chave. In one, run `make flash ARGS=--watch`.")
    compiler.find()
    drive = drive or discovery.wait_for_drive(lambda: say("No board found. Waiting for one."))
    with faults.reading(drive):
        board = _fit_board(drive)
        description.of(board)
    _introduce(board)
    _warn_if_untried(board)
    _copy_save(board)
    say(f"Watching {source.ROOT}. Ctrl-C stops, and a plain flash turns auto-reload off again.")
    watching.watch(board)


def _fit_board(drive: Path) -> Board:
    board = identify(drive)
    check_supported(board)
    rubbish.check_everywhere(drive)
    discovery.check_writable(drive)
    return board


def _plan_removal(drive: Path, ours: dict[str, bytes]) -> install.Removal:
    rubbish.check_everywhere(drive)
    discovery.check_writable(drive)
    removal = install.removal(drive, ours)
    check_room(drive, removal.steps)
    return removal


def _after_a_reset(board: Board, ours: dict[str, bytes]) -> tuple[Board, list[Step]]:
    restart = advice.restart(board.drive)
    if not console.at_a_terminal():
        raise Refusal(f"Eject the drive, {restart}, and run this again.")
    say(f"Eject the drive, and {restart}. Waiting for it to come back.")
    while True:
        board = discovery.wait_for(board)
        with suppress(OSError):  # The drive can go away in the middle of being read.
            steps, needs_reset = _plan_removal(board.drive, ours)
            if not needs_reset:
                return board, steps


def _introduce(board: Board) -> None:
    say(f"Found {board.name} with CircuitPython {board.firmware} at {board.drive}")


def _warn_if_untried(board: Board) -> None:
    if board.id not in MODELS:
        say("Chave is untried on this board, so it will check its own pins and heap as it starts.")
    if board.version[0] > (newest := compiling.NEWEST_FIRMWARE):
        say(
            f"Chave is untried on CircuitPython {board.version[0]}. "
            f"If the game doesn't start, install CircuitPython {newest}."
        )


def _list(steps: list[Step]) -> None:
    lines = [as_text(str(step)) for step in steps]
    click.echo("\n".join([*lines, f"Dry run: {len(steps)} steps, nothing changed."]))


def _copy_save(board: Board) -> None:
    if copy := save_copies.keep(board):
        say(f"A copy of the save is in {copy}")
