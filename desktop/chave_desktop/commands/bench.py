"""chave bench"""

import tempfile
from pathlib import Path

import click

from chave_desktop.workshop import emulator
from chave_desktop.workshop.autoplay.simulated import flashed
from chave_desktop.workshop.bench import callgrind, deduction, game, solver
from chave_desktop.workshop.small_vm import interpreters
from chave_desktop.workshop.small_vm.player import Crashed

EXAMPLES = """\b
Examples:
  chave bench                  all that needs no firmware
  chave bench --only solver --quick
  chave bench --firmware firmware.elf
  chave bench --firmware firmware.elf --only waits --quick
"""
_PARTS, _FIRMWARE_PARTS = ("game", "solver", "deduction"), ("waits", "cuts")


@click.command(epilog=EXAMPLES)
@click.option(
    "--firmware",
    metavar="FILE.elf",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Time the waits and cut the power on this PyGamer firmware, emulated.",
)
@click.option("--only", type=click.Choice(_PARTS + _FIRMWARE_PARTS), help="Measure one part.")
@click.option("--quick", is_flag=True, help="Use far fewer positions, games and cuts.")
def bench(firmware: Path | None, only: str | None, quick: bool) -> None:
    """Measure the flashed files against their budgets.

    It needs valgrind and MicroPython. With --firmware it needs the firmware extra, a C compiler and
    mtools instead.
    """
    if only in _FIRMWARE_PARTS and not firmware:
        raise click.UsageError(f"--only {only} needs --firmware.")
    if only in _PARTS and firmware:
        raise click.UsageError("With --firmware, --only is waits or cuts.")
    if not (_on_firmware(firmware, only, quick) if firmware else _on_micropython(only, quick)):
        raise click.ClickException("A budget was missed, or a check failed.")


def _on_firmware(path: Path, only: str | None, quick: bool) -> bool:
    if reason := emulator.missing():
        raise click.ClickException(f"Can't measure: {reason}.")
    from chave_desktop.workshop.bench import firmware  # Late: it needs the extra.

    return firmware.report(path, only, quick)


def _on_micropython(only: str | None, quick: bool) -> bool:
    if only != "game" and (reason := callgrind.missing()):
        raise click.ClickException(f"Can't measure: {reason}.")
    if not (interpreter := interpreters.for_heap()):
        raise click.ClickException("Can't weigh the heap: run tools/get-micropython.sh.")
    held = True
    with tempfile.TemporaryDirectory() as folder:
        try:
            if only in (None, "game"):
                held &= game.report(interpreter, Path(folder))
            if only in (None, "solver"):
                held &= solver.report(flashed(Path(folder, "solver")) / "CIRCUITPY", quick)
            if only in (None, "deduction"):
                held &= deduction.report(interpreter, Path(folder, "deduction"), quick)
        except (callgrind.Unavailable, Crashed) as error:
            raise click.ClickException(str(error)) from error
    return held
